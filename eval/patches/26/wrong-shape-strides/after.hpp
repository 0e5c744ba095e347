#pragma once
#include <cstddef>
#include <initializer_list>

namespace tensor {

template <std::size_t... Extents>
struct shape {};

namespace detail {
constexpr std::size_t after_axis(std::size_t axis, std::initializer_list<std::size_t> extents)
{
    std::size_t volume = 1;
    for (std::size_t e : extents)
        volume *= e;
    for (std::size_t i = 0; i <= axis && volume != 0; ++i)
        volume /= extents.begin()[i];
    return volume;
}
} // namespace detail

// The row-major stride of an axis.
template <class Shape, std::size_t Axis>
struct stride;

template <std::size_t... Es, std::size_t Axis>
struct stride<shape<Es...>, Axis>
{
    static_assert(Axis < sizeof...(Es), "no such axis");
    static constexpr std::size_t value = detail::after_axis(Axis, {Es...});
};

} // namespace tensor
