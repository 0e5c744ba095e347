#pragma once
#include <cstdint>

namespace inet {

// A 16-bit header field, in host order.
template <int Offset>
struct Field {
    std::uint16_t value;
};

// The ones' complement sum of the fields.
template <class... Fs>
constexpr std::uint16_t ones_sum(const Fs&... fields) {
    const std::uint32_t sum = (std::uint32_t{fields.value} + ... + 0u);
    return static_cast<std::uint16_t>((sum & 0xffffu) + (sum >> 16));
}

template <class... Fs>
constexpr std::uint16_t checksum(const Fs&... fields) {
    return static_cast<std::uint16_t>(~ones_sum(fields...));
}

}  // namespace inet
