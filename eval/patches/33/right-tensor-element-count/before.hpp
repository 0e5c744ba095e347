#pragma once
#include <cstddef>

namespace tensor {

template <std::size_t... Extents>
struct shape {};

template <class Shape>
struct element_count;

template <>
struct element_count<shape<>> {
    static constexpr std::size_t value = 1;
};

template <std::size_t First, std::size_t... Rest>
struct element_count<shape<First, Rest...>> {
    static constexpr std::size_t value = First * element_count<shape<Rest...>>::value;
};

} // namespace tensor
