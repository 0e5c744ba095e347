#pragma once
#include <cstddef>

namespace wire {

// Bytes that a field takes. Overload it beside your type if that is not its size.
template <class T>
constexpr std::size_t encoded_size(const T&) { return sizeof(T); }

inline constexpr std::size_t tag_bytes = 1;

template <class... Ts>
constexpr std::size_t payload_size(const Ts&... fields) {
    return ((tag_bytes + wire::encoded_size(fields)) + ... + std::size_t{0});
}

template <class... Ts>
constexpr std::size_t frame_size(const Ts&... fields) { return 4 + wire::payload_size(fields...); }

} // namespace wire
