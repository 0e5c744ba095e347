#pragma once
#include <cstddef>

namespace grid {

template <std::size_t... Extents>
struct shape {};

// Elements between neighbours along an axis, in row-major order.
template <std::size_t Axis, class Shape>
struct stride;

namespace detail {
template <std::size_t N>
constexpr std::size_t stride_of(std::size_t axis, const std::size_t (&extent)[N]) {
    std::size_t left = 1;
    for (std::size_t e : extent) left *= e;
    for (std::size_t i = 0; i <= axis; ++i) left = extent[i] ? left / extent[i] : 0;
    return left;
}
} // namespace detail

template <std::size_t Axis, std::size_t E, std::size_t... Es>
struct stride<Axis, shape<E, Es...>> {
    static constexpr std::size_t value = detail::stride_of(Axis, {E, Es...});
};

template <std::size_t Axis, std::size_t... Extents>
inline constexpr std::size_t stride_v = stride<Axis, shape<Extents...>>::value;

} // namespace grid
