#pragma once
#include <cstddef>

namespace wire {
// Bytes that one field takes in a message.
template <class T>
constexpr std::size_t field_size(const T&) { return sizeof(T); }

constexpr std::size_t message_size() { return 0; }

template <class Field, class... Rest>
constexpr std::size_t message_size(const Field& field, const Rest&... rest) {
    return field_size(field) + wire::message_size(rest...);
}
}  // namespace wire
