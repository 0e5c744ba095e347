#pragma once
#include <array>
#include <cstddef>
#include <cstdint>

namespace led {

namespace detail {
constexpr std::uint16_t duty(std::size_t level, std::size_t levels) {
    return static_cast<std::uint16_t>(65535ULL * level * level / (1ULL * levels * levels));
}

template <std::size_t N, std::size_t Left, std::uint16_t... Done>
constexpr std::array<std::uint16_t, N> build() {
    if constexpr (Left == 0)
        return {{Done...}};
    else
        return detail::build<N, Left - 1, detail::duty(Left, N), Done...>();
}
}  // namespace detail

// PWM duty cycles for the brightness levels 1 to N, with a gamma of 2.
template <std::size_t N>
constexpr std::array<std::uint16_t, N> gamma_table() {
    static_assert(N > 0, "a dimmer needs a level");
    return detail::build<N, N>();
}

}  // namespace led
