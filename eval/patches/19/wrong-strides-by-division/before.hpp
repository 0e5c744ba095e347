#pragma once
#include <cstddef>

namespace ndshape {

namespace detail {
template <std::size_t... Extents>
struct volume { static constexpr std::size_t value = 1; };
template <std::size_t E, std::size_t... Extents>
struct volume<E, Extents...> { static constexpr std::size_t value = E * volume<Extents...>::value; };
} // namespace detail

// Row-major stride of an axis, in elements.
template <std::size_t Axis, std::size_t First, std::size_t... Rest>
struct stride {
    static_assert(Axis <= sizeof...(Rest), "no such axis");
    static constexpr std::size_t value = stride<Axis - 1, Rest...>::value;
};

template <std::size_t First, std::size_t... Rest>
struct stride<0, First, Rest...> {
    static constexpr std::size_t value = detail::volume<Rest...>::value;
};

} // namespace ndshape
