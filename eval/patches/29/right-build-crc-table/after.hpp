#pragma once
#include <cstddef>
#include <cstdint>

namespace crc {
struct table {
  std::uint32_t entry[256];
};

namespace detail {
constexpr std::uint32_t divide(std::uint32_t poly, std::uint32_t r) noexcept {
  for (int bit = 0; bit < 8; ++bit) r = (r & 1u) ? (r >> 1) ^ poly : r >> 1;
  return r;
}
}  // namespace detail

template <std::uint32_t Poly>
constexpr table make_table() noexcept {
  table t{};
  for (std::uint32_t i = 0; i < 256; ++i) t.entry[i] = detail::divide(Poly, i);
  return t;
}

template <std::uint32_t Poly>
std::uint32_t checksum(const char* data, std::size_t n) noexcept {
  static constexpr table t = crc::make_table<Poly>();
  std::uint32_t r = ~0u;
  for (std::size_t i = 0; i < n; ++i)
    r = t.entry[(r ^ static_cast<unsigned char>(data[i])) & 255u] ^ (r >> 8);
  return ~r;
}
}  // namespace crc
