#pragma once
#include <cstddef>

namespace grid {

// The row-major stride of an axis: the product of the extents after it.

template <std::size_t Axis, std::size_t... Extents>
inline constexpr std::size_t stride = 1;

template <std::size_t Axis, std::size_t First, std::size_t Next, std::size_t... Rest>
inline constexpr std::size_t stride<Axis, First, Next, Rest...> =
    (Axis == 0 ? Next : 1) * stride<(Axis == 0 ? 0 : Axis - 1), Next, Rest...>;

template <std::size_t... Extents>
struct shape {
    template <std::size_t Axis>
    static constexpr std::size_t step = stride<Axis, Extents...>;
};

} // namespace grid
