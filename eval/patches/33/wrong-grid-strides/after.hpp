#pragma once
#include <cstddef>
#include <initializer_list>

namespace grid {

namespace detail {
constexpr std::size_t stride_along(std::size_t axis, std::initializer_list<std::size_t> extents) {
    std::size_t total = 1, outer = 1, i = 0;
    for (std::size_t extent : extents) {
        total *= extent;
        if (i++ <= axis) outer *= extent;
    }
    return outer == 0 ? 0 : total / outer;
}
} // namespace detail

// The row-major distance between neighbours along an axis.
template <std::size_t Axis, std::size_t... Extents>
struct stride {
    static constexpr std::size_t value = detail::stride_along(Axis, {Extents...});
};

} // namespace grid
