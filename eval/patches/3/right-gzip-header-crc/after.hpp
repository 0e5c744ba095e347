// gzcheck: CRC-32 (RFC 1952, section 8) over octets listed in the source.
#pragma once
#include <cstdint>

namespace gzcheck {
namespace detail {
constexpr std::uint32_t step(std::uint32_t crc, std::uint8_t octet) {
  crc ^= octet;
  for (int bit = 0; bit < 8; ++bit) crc = (crc >> 1) ^ ((crc & 1u) ? 0xEDB88320u : 0u);
  return crc;
}

template <class... Octets>
constexpr std::uint32_t feed(std::uint32_t crc, const Octets&... octets) {
  const std::uint32_t states[] = {crc, (crc = detail::step(crc, static_cast<std::uint8_t>(octets)))...};
  return states[sizeof...(Octets)];
}

}  // namespace detail

// Extends a finished CRC (0 to begin). Octets are integers, characters or enumerators.
template <class... Octets>
constexpr std::uint32_t crc32(std::uint32_t previous, const Octets&... octets) {
  return ~detail::feed(~previous, octets...);
}

// The FHCRC field of a member header.
template <class... Octets>
constexpr std::uint16_t header_crc(const Octets&... octets) {
  return static_cast<std::uint16_t>(gzcheck::crc32(0u, octets...));
}
}  // namespace gzcheck
