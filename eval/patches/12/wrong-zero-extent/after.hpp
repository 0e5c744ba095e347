#pragma once
#include <cstddef>

namespace grid {

// The row-major stride of an axis: the product of the extents after it.

template <std::size_t Axis, std::size_t... Extents>
inline constexpr std::size_t stride = 1;

constexpr std::size_t peel(const std::size_t* extents, std::size_t rank, std::size_t axis) {
    std::size_t volume = 1;
    for (std::size_t i = 0; i < rank; ++i) volume *= extents[i];
    for (std::size_t i = 0; i < rank && i < axis && volume != 0; ++i) volume /= extents[i];
    return volume;
}

template <std::size_t Axis, std::size_t First, std::size_t Next, std::size_t... Rest>
inline constexpr std::size_t stride<Axis, First, Next, Rest...> = [] {
    const std::size_t inner[] = {Next, Rest...};
    return peel(inner, sizeof...(Rest) + 1, Axis);
}();

template <std::size_t... Extents>
struct shape {
    template <std::size_t Axis>
    static constexpr std::size_t step = stride<Axis, Extents...>;
};

} // namespace grid
