#pragma once

#include <cstddef>
#include <type_traits>

namespace table {

// A group spreads over one column for each member; any other type takes one column.
template <class... Members>
struct group {};

namespace detail {
template <class T>
struct span : std::integral_constant<std::size_t, 1> {};
template <class... Members>
struct span<group<Members...>> : std::integral_constant<std::size_t, sizeof...(Members)> {};
} // namespace detail

template <class... Cells>
struct column_count {
    static constexpr std::size_t value = 0;
};

template <class Cell, class... Rest>
struct column_count<Cell, Rest...> {
    static constexpr std::size_t value =
        detail::span<std::remove_reference_t<Cell>>::value + column_count<Rest...>::value;
};

} // namespace table
