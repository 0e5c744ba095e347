#pragma once
#include <cstddef>

namespace wire {

// Bytes that a field takes. Overload it beside your type if that is not its size.
template <class T>
constexpr std::size_t encoded_size(const T&) { return sizeof(T); }

inline constexpr std::size_t tag_bytes = 1;

constexpr std::size_t payload_size() { return 0; }

template <class T, class... Ts>
constexpr std::size_t payload_size(const T& field, const Ts&... fields) {
    return tag_bytes + encoded_size(field) + wire::payload_size(fields...);
}

template <class... Ts>
constexpr std::size_t frame_size(const Ts&... fields) { return 4 + wire::payload_size(fields...); }

} // namespace wire
