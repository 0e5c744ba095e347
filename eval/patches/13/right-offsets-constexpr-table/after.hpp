#pragma once
#include <cstddef>
#include <utility>

namespace flash {

template <unsigned... N>
struct words {};

namespace detail {
template <std::size_t N>
struct table {
    unsigned at[N];
};

template <unsigned... Size>
constexpr table<sizeof...(Size) + 1> running_totals() {
    table<sizeof...(Size) + 1> totals{{0u, Size...}};
    for (std::size_t i = 0; i != sizeof...(Size); ++i) totals.at[i + 1] += totals.at[i];
    return totals;
}

template <class Indices, unsigned... Size>
struct spread;

template <std::size_t... I, unsigned... Size>
struct spread<std::index_sequence<I...>, Size...> {
    static constexpr table<sizeof...(Size) + 1> totals = running_totals<Size...>();
    using type = words<totals.at[I]...>;
};
}  // namespace detail

// Where each partition starts, given the sizes of all of them.
template <unsigned... Size>
struct partition_offsets {
    using type = typename detail::spread<std::make_index_sequence<sizeof...(Size)>, Size...>::type;
};

}  // namespace flash
