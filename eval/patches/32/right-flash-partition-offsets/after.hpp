#pragma once
#include <cstddef>
#include <utility>

namespace flash {

template <std::size_t... N>
struct table {};

namespace detail {

template <std::size_t N>
struct starts {
    std::size_t at[N];
};

template <std::size_t... Size>
constexpr starts<sizeof...(Size) + 1> running(std::size_t base) {
    starts<sizeof...(Size) + 1> r{{base, Size...}};
    for (std::size_t i = 1; i < sizeof...(Size) + 1; ++i) r.at[i] += r.at[i - 1];
    return r;
}

template <std::size_t Base, class Indices, std::size_t... Size>
struct placed;

template <std::size_t Base, std::size_t... I, std::size_t... Size>
struct placed<Base, std::index_sequence<I...>, Size...> {
    static constexpr starts<sizeof...(Size) + 1> all = running<Size...>(Base);
    using type = table<all.at[I]...>;
};

}  // namespace detail

// The address of each partition, when they follow one another from Base.
template <std::size_t Base, std::size_t... Sizes>
struct offsets {
    using type = typename detail::placed<Base, std::make_index_sequence<sizeof...(Sizes)>, Sizes...>::type;
};

}  // namespace flash
