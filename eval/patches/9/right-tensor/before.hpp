#pragma once
#include <array>
#include <cstddef>

namespace tensor {

namespace detail {
// Writes the strides of the trailing axes, and returns their volume.
template <std::size_t Extent, std::size_t... Rest>
constexpr std::size_t fill_strides(std::size_t* out) noexcept {
    if constexpr (sizeof...(Rest) == 0)
        *out = 1;
    else
        *out = fill_strides<Rest...>(out + 1);
    return *out * Extent;
}
} // namespace detail

// Row-major strides, in elements.
template <std::size_t... Extents>
constexpr std::array<std::size_t, sizeof...(Extents)> strides() noexcept {
    std::array<std::size_t, sizeof...(Extents)> out{};
    if constexpr (sizeof...(Extents) > 0) {
        detail::fill_strides<Extents...>(out.data());
    }
    return out;
}

} // namespace tensor
