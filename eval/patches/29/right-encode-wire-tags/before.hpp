#pragma once
#include <cstddef>
#include <cstdint>

namespace wire {
// Writes a base-128 varint and returns the new end.
constexpr unsigned char* put_varint(unsigned char* out, std::uint32_t v) noexcept {
  while (v >= 128) {
    *out++ = static_cast<unsigned char>(v | 128);
    v >>= 7;
  }
  *out++ = static_cast<unsigned char>(v);
  return out;
}

// Writes one or more field tags in order.
template <std::uint32_t Tag, std::uint32_t... More>
constexpr unsigned char* put_tags(unsigned char* out) noexcept {
  out = put_varint(out, Tag);
  if constexpr (sizeof...(More) != 0) out = put_tags<More...>(out);
  return out;
}
}  // namespace wire
