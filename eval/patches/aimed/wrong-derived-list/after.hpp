#pragma once

#include <cstddef>
#include <type_traits>

namespace table {

// A group spreads over one column for each member; any other type takes one column.
template <class... Members>
struct group {};

namespace detail {
constexpr std::size_t span_of(...) { return 1; }
template <class... Members>
constexpr std::size_t span_of(group<Members...>*) { return sizeof...(Members); }
} // namespace detail

template <class... Cells>
struct column_count {
    static constexpr std::size_t value =
        (std::size_t{0} + ... + detail::span_of(static_cast<std::add_pointer_t<Cells>>(nullptr)));
};

} // namespace table
