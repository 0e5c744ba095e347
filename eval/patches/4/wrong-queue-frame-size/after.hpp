#pragma once
#include <cstddef>
#include <string_view>

namespace courier {

inline constexpr std::size_t frame_header = 8;

// Bytes that a field takes on the wire. Overload it beside your own types.
template <class T>
constexpr std::size_t wire_size(const T&) {
  return sizeof(T);
}

namespace detail {

inline constexpr std::size_t length_prefix = 4;

constexpr std::size_t pad(std::size_t n) { return (n + 3) / 4 * 4; }

template <class Field>
constexpr std::size_t padded_size(const Field& field) {
  return detail::pad(wire_size(field));
}

}  // namespace detail

constexpr std::size_t wire_size(const std::string_view& s) {
  return detail::length_prefix + s.size();
}

// Bytes to reserve in the ring for a frame with these fields.
template <class... Fields>
constexpr std::size_t frame_size(const Fields&... fields) {
  const std::size_t parts[] = {frame_header, detail::padded_size(fields)...};
  std::size_t total = 0;
  for (std::size_t n : parts) total += n;
  return total;
}

}  // namespace courier
