#pragma once
#include <array>
#include <cstddef>
#include <utility>

namespace led {

constexpr unsigned brightness(std::size_t step, unsigned gain) noexcept {
    return static_cast<unsigned>(step * step) * gain;
}

namespace detail {
template <std::size_t Left, std::size_t... Steps>
constexpr std::array<unsigned, Left + sizeof...(Steps)> build_ramp([[maybe_unused]] unsigned gain) noexcept {
    if constexpr (Left == 0)
        return std::array<unsigned, sizeof...(Steps)>{brightness(Steps, gain)...};
    else
        return build_ramp<Left - 1, Left - 1, Steps...>(gain);
}
} // namespace detail

// A quadratic dimming table of N steps.
template <std::size_t N>
constexpr std::array<unsigned, N> ramp(unsigned gain) noexcept {
    return detail::build_ramp<N>(gain);
}

} // namespace led
