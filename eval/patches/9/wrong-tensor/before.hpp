#pragma once
#include <cstddef>

namespace tensor {

// The row-major stride of an axis; 1 for an axis past the last.
template <std::size_t Axis, std::size_t... Extents>
struct stride {
    static constexpr std::size_t value = 1;
};

template <std::size_t Axis, std::size_t First, std::size_t... Rest>
struct stride<Axis, First, Rest...> {
    static constexpr std::size_t value = stride<Axis - 1, Rest...>::value;
};

template <std::size_t First, std::size_t... Rest>
struct stride<0, First, Rest...> {
    static constexpr std::size_t value = (std::size_t{1} * ... * Rest);
};

}  // namespace tensor
