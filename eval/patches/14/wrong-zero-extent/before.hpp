#pragma once
#include <cstddef>

namespace nd {

template <std::size_t... Extents>
struct shape {};

// The row-major stride of an axis: the product of the extents after it.
template <std::size_t Axis, class Shape>
struct stride;

template <std::size_t E, std::size_t... Es>
struct stride<0, shape<E, Es...>> {
    static constexpr std::size_t value = (std::size_t{1} * ... * Es);
};

template <std::size_t Axis, std::size_t E, std::size_t... Es>
struct stride<Axis, shape<E, Es...>> {
    static constexpr std::size_t value = stride<Axis - 1, shape<Es...>>::value;
};

}  // namespace nd
