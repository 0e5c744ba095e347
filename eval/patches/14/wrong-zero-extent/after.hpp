#pragma once
#include <cstddef>

namespace nd {

template <std::size_t... Extents>
struct shape {};

// The row-major stride of an axis: the product of the extents after it.
template <std::size_t Axis, class Shape>
struct stride;

template <std::size_t Axis, std::size_t E, std::size_t... Es>
struct stride<Axis, shape<E, Es...>> {
    static_assert(Axis <= sizeof...(Es), "no such axis");
    static constexpr std::size_t value = [] {
        const std::size_t extents[] = {E, Es...};
        std::size_t left = (E * ... * Es);
        for (std::size_t i = 0; i <= Axis && left != 0; ++i) left /= extents[i];
        return left;
    }();
};

}  // namespace nd
