#pragma once
#include <array>
#include <cstddef>
#include <utility>

namespace led {

constexpr unsigned brightness(std::size_t step, unsigned gain) noexcept {
    return static_cast<unsigned>(step * step) * gain;
}

// A quadratic dimming table of N steps.
template <std::size_t N>
constexpr std::array<unsigned, N> ramp(unsigned gain) noexcept {
    return [&]<std::size_t... Steps>(std::index_sequence<Steps...>) {
        return std::array<unsigned, N>{brightness(Steps, gain)...};
    }(std::make_index_sequence<N>{});
}

} // namespace led
