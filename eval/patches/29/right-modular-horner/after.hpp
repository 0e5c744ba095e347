#pragma once
#include <array>
#include <cstddef>
#include <cstdint>

namespace shamir {
inline constexpr std::uint64_t prime = 2147483647;

// A polynomial over GF(prime), constant term first.
template <std::size_t N>
class polynomial {
 public:
  constexpr explicit polynomial(const std::array<std::uint32_t, N>& c) noexcept : c_(c) {}

  constexpr std::uint32_t operator()(std::uint32_t x) const noexcept {
    std::uint64_t acc = 0;
    for (std::size_t i = N; i != 0; --i) acc = (acc * x + c_[i - 1]) % prime;
    return static_cast<std::uint32_t>(acc);
  }

 private:
  std::array<std::uint32_t, N> c_;
};
}  // namespace shamir
