#pragma once
#include <cstddef>

namespace wire {

// Bytes that a field takes. Overload it beside your own type.
template <class T>
constexpr std::size_t field_bytes(const T&) { return sizeof(T); }

constexpr std::size_t message_bytes() { return 0; }

template <class T, class... Ts>
constexpr std::size_t message_bytes(const T& first, const Ts&... rest) {
    return field_bytes(first) + wire::message_bytes(rest...);
}

}  // namespace wire
