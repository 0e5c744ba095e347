#pragma once

#include <cstddef>
#include <type_traits>

namespace atlas {

template <std::size_t X>
using Column = std::integral_constant<std::size_t, X>;

constexpr double west_edge(std::size_t column, std::size_t columns) {
    return 360.0 * static_cast<double>(column) / static_cast<double>(columns) - 180.0;
}

namespace detail {
template <std::size_t X, std::size_t Width, class Visitor>
constexpr void sweep(Visitor& visitor) {
    if constexpr (X < Width) {
        visitor(Column<X>{});
        detail::sweep<X + 1, Width>(visitor);
    }
}
}  // namespace detail

// Shows the visitor every tile of a row, west to east.
template <std::size_t Width, class Visitor>
constexpr void sweep_row(Visitor&& visitor) {
    detail::sweep<0, Width>(visitor);
}

}  // namespace atlas
