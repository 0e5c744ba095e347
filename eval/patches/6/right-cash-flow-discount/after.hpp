#pragma once
#include <array>
#include <cstddef>
#include <cstdint>

namespace bonds {

using Cents = std::int64_t;

// Moves an amount one period back in time, rounding toward zero.
constexpr Cents discount(Cents amount, int rate_bp) noexcept {
  return amount * 10000 / (10000 + rate_bp);
}

// Value at the start of period From of the flows paid at the end of that and later periods.
template <std::size_t From = 0, std::size_t N>
constexpr Cents present_value(const std::array<Cents, N>& flows, int rate_bp) noexcept {
  Cents value = 0;
  for (std::size_t period = N; period > From; --period) {
    value = discount(flows[period - 1] + value, rate_bp);
  }
  return value;
}

template <std::size_t N>
constexpr bool worth_buying(const std::array<Cents, N>& flows, int rate_bp, Cents price) noexcept {
  return present_value(flows, rate_bp) > price;
}

}  // namespace bonds
