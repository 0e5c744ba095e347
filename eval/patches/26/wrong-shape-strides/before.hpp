#pragma once
#include <cstddef>

namespace tensor {

template <std::size_t... Extents>
struct shape {};

namespace detail {
template <std::size_t... Es>
struct product { static constexpr std::size_t value = 1; };

template <std::size_t E, std::size_t... Es>
struct product<E, Es...> { static constexpr std::size_t value = E * product<Es...>::value; };

template <std::size_t Axis, std::size_t E, std::size_t... Es>
struct after_axis { static constexpr std::size_t value = after_axis<Axis - 1, Es...>::value; };

template <std::size_t E, std::size_t... Es>
struct after_axis<0, E, Es...> { static constexpr std::size_t value = product<Es...>::value; };
} // namespace detail

// The row-major stride of an axis.
template <class Shape, std::size_t Axis>
struct stride;

template <std::size_t... Es, std::size_t Axis>
struct stride<shape<Es...>, Axis>
{
    static_assert(Axis < sizeof...(Es), "no such axis");
    static constexpr std::size_t value = detail::after_axis<Axis, Es...>::value;
};

} // namespace tensor
