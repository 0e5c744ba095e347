#pragma once
#include <cstddef>

namespace wire {

// Bytes that one field takes. Types of variable size overload this in their own namespace.
template <class T>
constexpr std::size_t field_size(const T&) { return sizeof(T); }

template <class... T>
constexpr std::size_t packet_size(const T&... fields) {
    return (wire::field_size(fields) + ... + std::size_t{4});
}

constexpr bool fits_mtu(std::size_t bytes) { return bytes <= 1500; }

} // namespace wire
