#pragma once
#include <optional>

namespace strata {

// Asks the tiers for key, fastest first, and stops at the first that has it.
// A tier's find(key) returns std::optional<Value>.
template <class Value, class Key, class... Tiers>
constexpr std::optional<Value> lookup([[maybe_unused]] const Key& key, Tiers&... tiers) {
  std::optional<Value> hit;
  const bool steps[] = {false, (hit.has_value() || (hit = tiers.find(key)).has_value())...};
  (void)steps;
  return hit;
}

}  // namespace strata
