#pragma once
#include <cstddef>
#include <utility>

namespace gfx {

namespace detail {
template <std::size_t N>
struct table {
    std::size_t at[N];
};

template <std::size_t... Sizes>
constexpr table<sizeof...(Sizes) + 1> running_totals() {
    table<sizeof...(Sizes) + 1> t{{0, Sizes...}};
    for (std::size_t i = 1; i < sizeof...(Sizes) + 1; ++i) t.at[i] += t.at[i - 1];
    return t;
}

template <class Positions, std::size_t... Sizes>
struct starts;

template <std::size_t... I, std::size_t... Sizes>
struct starts<std::index_sequence<I...>, Sizes...> {
    static constexpr auto totals = running_totals<Sizes...>();
    using type = std::index_sequence<totals.at[I]...>;
};
} // namespace detail

// Where each attribute starts in a tightly packed vertex.
template <std::size_t... Sizes>
struct attribute_offsets {
    using type = typename detail::starts<std::make_index_sequence<sizeof...(Sizes)>, Sizes...>::type;
};

} // namespace gfx
