#pragma once
#include <cstddef>

namespace tensor {

namespace detail {
constexpr std::size_t peel(std::size_t volume, const std::size_t* extents, std::size_t rank, std::size_t axis) {
    for (std::size_t i = 0; i < rank && i <= axis; ++i)
        if (extents[i] != 0) volume /= extents[i];
    return volume;
}
}  // namespace detail

// The row-major stride of an axis; 1 for an axis past the last.
template <std::size_t Axis, std::size_t... Extents>
struct stride {
private:
    static constexpr std::size_t extents[] = {Extents..., 1};

public:
    static constexpr std::size_t value =
        detail::peel((std::size_t{1} * ... * Extents), extents, sizeof...(Extents), Axis);
};

}  // namespace tensor
