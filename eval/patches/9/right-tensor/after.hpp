#pragma once
#include <array>
#include <cstddef>

namespace tensor {

// Row-major strides, in elements.
template <std::size_t... Extents>
constexpr std::array<std::size_t, sizeof...(Extents)> strides() noexcept {
    std::array<std::size_t, sizeof...(Extents)> out{};
    if constexpr (sizeof...(Extents) > 0) {
        const std::size_t extents[] = {Extents...};
        std::size_t* const stride = out.data();
        std::size_t volume = 1;
        for (std::size_t axis = sizeof...(Extents); axis-- > 0;) {
            stride[axis] = volume;
            volume *= extents[axis];
        }
    }
    return out;
}

} // namespace tensor
