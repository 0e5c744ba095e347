#pragma once

#include <cstdint>

namespace serial {

template <std::uint8_t... Bytes>
struct frame {};

constexpr std::uint8_t parity(frame<>) noexcept { return 0; }

// The longitudinal redundancy check of a constant frame.
template <std::uint8_t First, std::uint8_t... Rest>
constexpr std::uint8_t parity(frame<First, Rest...>) noexcept {
    return static_cast<std::uint8_t>(First ^ serial::parity(frame<Rest...>{}));
}

template <std::uint8_t... Bytes>
constexpr auto seal(frame<Bytes...>) noexcept {
    return frame<Bytes..., serial::parity(frame<Bytes...>{})>{};
}

}  // namespace serial
