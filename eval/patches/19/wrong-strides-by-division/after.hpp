#pragma once
#include <cstddef>

namespace ndshape {

namespace detail {
template <std::size_t... Extents>
constexpr std::size_t stride_of(std::size_t axis) {
    const std::size_t extent[] = {Extents...};
    std::size_t left = (Extents * ...);
    for (std::size_t i = 0; i <= axis; ++i)
        if (extent[i] != 0) left /= extent[i];
    return left;
}
} // namespace detail

// Row-major stride of an axis, in elements.
template <std::size_t Axis, std::size_t First, std::size_t... Rest>
struct stride {
    static_assert(Axis <= sizeof...(Rest), "no such axis");
    static constexpr std::size_t value = detail::stride_of<First, Rest...>(Axis);
};

template <std::size_t First, std::size_t... Rest>
struct stride<0, First, Rest...> {
    static constexpr std::size_t value = (Rest * ... * std::size_t(1));
};

} // namespace ndshape
