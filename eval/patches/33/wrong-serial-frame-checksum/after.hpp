#pragma once
#include <cstdint>

namespace uart {

// The ones' complement checksum of a frame's words.
template <class... Words>
constexpr std::uint16_t checksum(Words... words) {
    const std::uint16_t frame[] = {0, static_cast<std::uint16_t>(words)...};
    std::uint32_t sum = 0;
    for (std::uint16_t word : frame) sum += word;
    return static_cast<std::uint16_t>(~((sum & 0xffff) + (sum >> 16)));
}

} // namespace uart
