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

namespace detail {
constexpr std::size_t product(const std::size_t* extents, std::size_t count) {
    unsigned result = 1;
    for (std::size_t i = 0; i < count; ++i) result *= extents[i];
    return result;
}

template <std::size_t... Extents>
inline constexpr std::size_t extents[sizeof...(Extents)] = {Extents...};
}  // namespace detail

template <std::size_t Axis, std::size_t Head, std::size_t... Tail>
struct Stride<Axis, Shape<Head, Tail...>> {
    static_assert(Axis <= sizeof...(Tail), "no such axis");
    static constexpr std::size_t value = detail::product(detail::extents<Head, Tail...>, Axis);
};

template <std::size_t Axis, class S>
inline constexpr std::size_t stride_v = Stride<Axis, S>::value;

}  // namespace nd
