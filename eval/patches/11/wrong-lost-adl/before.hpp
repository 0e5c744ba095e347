#pragma once
#include <cstddef>

namespace wire {

// Bytes that one field takes. Types of variable size overload this in their own namespace.
template <class T>
constexpr std::size_t field_size(const T&) { return sizeof(T); }

constexpr std::size_t packet_size() { return 4; }

template <class T, class... Rest>
constexpr std::size_t packet_size(const T& field, const Rest&... rest) {
    return field_size(field) + wire::packet_size(rest...);
}

constexpr bool fits_mtu(std::size_t bytes) { return bytes <= 1500; }

} // namespace wire
