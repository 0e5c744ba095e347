#pragma once
#include <cstdint>

namespace smbus {

constexpr std::uint8_t crc_step(std::uint8_t crc, std::uint8_t byte) noexcept {
    unsigned r = crc ^ byte;
    for (int bit = 0; bit < 8; ++bit) r = (r & 0x80u) ? (r << 1) ^ 0x07u : r << 1;
    return static_cast<std::uint8_t>(r);
}

// The packet error code of a fixed frame.
template <std::uint8_t Byte, std::uint8_t... Rest>
constexpr std::uint8_t crc8(std::uint8_t crc = 0) noexcept {
    const std::uint8_t frame[] = {Byte, Rest...};
    for (std::uint8_t byte : frame) crc = crc_step(crc, byte);
    return crc;
}

}  // namespace smbus
