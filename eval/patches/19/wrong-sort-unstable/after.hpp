#pragma once
#include <cstddef>
#include <utility>

namespace bootseq {

template <class... Ts> struct stages {};

namespace detail {
template <std::size_t N> struct permutation { std::size_t at[N]; };

template <int... Levels>
constexpr permutation<sizeof...(Levels)> sort_levels() {
    constexpr std::size_t n = sizeof...(Levels);
    const int level[] = {Levels...};
    permutation<n> p{};
    for (std::size_t i = 0; i < n; ++i) p.at[i] = i;
    for (std::size_t i = 0; i < n; ++i) {
        std::size_t least = i;
        for (std::size_t j = i + 1; j < n; ++j)
            if (level[p.at[j]] < level[p.at[least]]) least = j;
        const std::size_t held = p.at[i];
        p.at[i] = p.at[least];
        p.at[least] = held;
    }
    return p;
}

template <class Seq, class... Ts> struct sorted;
template <std::size_t... I, class... Ts>
struct sorted<std::index_sequence<I...>, Ts...> {
    static constexpr auto order = sort_levels<int(Ts::level)...>();
    using type = stages<__type_pack_element<order.at[I], Ts...>...>;
};
} // namespace detail

// The stages in order of rising level.
template <class... Ts>
struct schedule { using type = stages<>; };

template <class T, class... Ts>
struct schedule<T, Ts...> {
    using type = typename detail::sorted<std::make_index_sequence<1 + sizeof...(Ts)>, T, Ts...>::type;
};

} // namespace bootseq
