#pragma once

#include <cstddef>
#include <type_traits>
#include <utility>

namespace atlas {

template <std::size_t X>
using Column = std::integral_constant<std::size_t, X>;

constexpr double west_edge(std::size_t column, std::size_t columns) {
    return 360.0 * static_cast<double>(column) / static_cast<double>(columns) - 180.0;
}

namespace detail {
template <class Visitor, std::size_t... X>
constexpr void sweep(Visitor visitor, std::index_sequence<X...>) {
    const int order[] = {0, (static_cast<void>(visitor(Column<X>{})), 0)...};
    (void)order;
    (void)visitor;
}
}  // namespace detail

// Shows the visitor every tile of a row, west to east.
template <std::size_t Width, class Visitor>
constexpr void sweep_row(Visitor&& visitor) {
    detail::sweep(visitor, std::make_index_sequence<Width>{});
}

}  // namespace atlas
