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
  const quote* const all[] = {&b, &static_cast<const quote&>(rest)...};
  const quote* best = &a;
  for (const quote* q : all)
    if (q->cents < best->cents) best = q;
  return *best;
}

constexpr bool affordable(const quote& q, int budget) noexcept {
  return q.cents <= budget;
}
}  // namespace freight
