#pragma once
#include <array>
#include <cstddef>
#include <cstdint>

namespace ledpwm {
using duty = std::uint16_t;

namespace detail {
constexpr duty level(std::uint64_t i, std::uint64_t last, duty peak) noexcept {
    return static_cast<duty>(i * i * peak / (last * last));
}

template <std::size_t Steps, duty Peak, duty... Done>
constexpr std::array<duty, Steps> grow() noexcept {
    if constexpr (sizeof...(Done) == Steps)
        return {{Done...}};
    else
        return grow<Steps, Peak, Done..., level(sizeof...(Done), Steps - 1, Peak)>();
}
} // namespace detail

// Duty cycles for a gamma of 2, from off to Peak.
template <std::size_t Steps, duty Peak>
constexpr std::array<duty, Steps> gamma_table() noexcept {
    static_assert(Steps >= 2 && Steps <= 256, "between 2 and 256 steps");
    return detail::grow<Steps, Peak>();
}
} // namespace ledpwm
