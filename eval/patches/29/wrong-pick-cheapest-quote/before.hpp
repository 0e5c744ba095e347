#pragma once
#include <cstddef>

namespace freight {
struct quote {
  int cents;
  int carrier;
};

// The quote with the lowest price.
constexpr const quote& cheapest(const quote& only) noexcept { return only; }

template <class... Rest>
constexpr const quote& cheapest(const quote& a, const quote& b, const Rest&... rest) noexcept {
  const quote& other = cheapest(b, rest...);
  return a.cents < other.cents ? a : other;
}

constexpr bool affordable(const quote& q, int budget) noexcept {
  return q.cents <= budget;
}
}  // namespace freight
