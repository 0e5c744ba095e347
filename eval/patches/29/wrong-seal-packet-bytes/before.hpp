#pragma once
#include <cstddef>
#include <cstdint>

namespace frame {
struct check {
  std::uint8_t parity;
  std::size_t length;
};

// XOR of the low bytes of all values.
constexpr std::uint8_t parity() noexcept { return 0; }

template <class T, class... Rest>
constexpr std::uint8_t parity(T first, Rest... rest) noexcept {
  return static_cast<std::uint8_t>(static_cast<std::uint8_t>(first) ^ frame::parity(rest...));
}

template <class... Bytes>
constexpr check seal(Bytes... bytes) noexcept {
  return check{frame::parity(bytes...), sizeof...(Bytes)};
}
}  // namespace frame
