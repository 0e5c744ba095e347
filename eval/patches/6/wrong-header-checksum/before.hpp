#pragma once
#include <cstdint>

namespace inet {

// A 16-bit header field, in host order.
template <int Offset>
struct Field {
    std::uint16_t value;
};

constexpr std::uint16_t ones_sum() { return 0; }

// The ones' complement sum of the fields.
template <class F, class... Rest>
constexpr std::uint16_t ones_sum(const F& field, const Rest&... rest) {
    const std::uint32_t sum = std::uint32_t{field.value} + ones_sum(rest...);
    return static_cast<std::uint16_t>((sum & 0xffffu) + (sum >> 16));
}

template <class... Fs>
constexpr std::uint16_t checksum(const Fs&... fields) {
    return static_cast<std::uint16_t>(~ones_sum(fields...));
}

}  // namespace inet
