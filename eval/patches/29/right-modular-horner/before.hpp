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

  constexpr std::uint32_t operator()(std::uint32_t x) const noexcept { return from<0>(x); }

 private:
  template <std::size_t I>
  constexpr std::uint32_t from([[maybe_unused]] std::uint64_t x) const noexcept {
    if constexpr (I == N) return 0;
    else return static_cast<std::uint32_t>((from<I + 1>(x) * x + c_[I]) % prime);
  }
  std::array<std::uint32_t, N> c_;
};
}  // namespace shamir
