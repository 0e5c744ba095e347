#pragma once
#include <cstddef>

namespace nd {

template <std::size_t... Extents>
struct Shape {
    static constexpr std::size_t rank = sizeof...(Extents);
};

// The column-major stride of an axis: the product of the extents before it.
template <std::size_t Axis, class S>
struct Stride;

template <std::size_t Axis, std::size_t Head, std::size_t... Tail>
struct Stride<Axis, Shape<Head, Tail...>> {
    static constexpr std::size_t value = Head * Stride<Axis - 1, Shape<Tail...>>::value;
};

template <std::size_t Head, std::size_t... Tail>
struct Stride<0, Shape<Head, Tail...>> {
    static constexpr std::size_t value = 1;
};

template <std::size_t Axis, class S>
inline constexpr std::size_t stride_v = Stride<Axis, S>::value;

}  // namespace nd
