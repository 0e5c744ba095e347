#pragma once
#include <initializer_list>
#include <utility>
#include <cstddef>
#include <type_traits>

namespace tl {

template <class... Ts>
struct list {};

namespace detail {

constexpr std::size_t place(std::initializer_list<bool> same) noexcept
{
    std::size_t found = 0, i = 0;
    for (bool s : same) {
        if (s)
            found = i;
        ++i;
    }
    return found;
}

template <class T, class... Ts>
inline constexpr std::size_t place_v = detail::place({__is_same(T, Ts)...});

template <std::size_t N>
struct picks
{
    std::size_t at[N + 1];
    std::size_t count;
};

template <class... Ts>
constexpr picks<sizeof...(Ts)> plan() noexcept
{
    const std::size_t places[] = {place_v<Ts, Ts...>..., 0};
    picks<sizeof...(Ts)> p{};
    for (std::size_t i = 0; i != sizeof...(Ts); ++i) {
        if (places[i] == i)
            p.at[p.count++] = i;
    }
    return p;
}

template <class... Ts>
struct planned
{
    static constexpr picks<sizeof...(Ts)> value = detail::plan<Ts...>();
};

template <class Plan, class Is, class... Ts>
struct gather;

template <class Plan, std::size_t... I, class... Ts>
struct gather<Plan, std::index_sequence<I...>, Ts...>
{
    using type = list<__type_pack_element<Plan::value.at[I], Ts...>...>;
};

template <class L>
struct unique;

template <class... Ts>
struct unique<list<Ts...>>
{
    using kept = planned<Ts...>;
    using type = typename gather<kept, std::make_index_sequence<kept::value.count>, Ts...>::type;
};

} // namespace detail

// The list without its repeats.
template <class L>
using unique_t = typename detail::unique<L>::type;

} // namespace tl
