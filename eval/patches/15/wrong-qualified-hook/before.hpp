#pragma once
#include <cstddef>

namespace wirefmt {

// Bytes that a value takes on the wire. Overload it next to your own type.
template <class T>
constexpr std::size_t wire_size(const T&) {
    return sizeof(T);
}

constexpr std::size_t payload_size() { return 0; }

template <class Field, class... Fields>
constexpr std::size_t payload_size(const Field& field, const Fields&... fields) {
    return wire_size(field) + wirefmt::payload_size(fields...);
}

inline constexpr std::size_t header_size = 4;

} // namespace wirefmt
