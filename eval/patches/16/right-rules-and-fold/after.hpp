#pragma once
#include <cstddef>

namespace checkout {
struct Order {
    int quantity;
    long cents;
};

inline constexpr std::size_t kMaxRules = 128;

// Asks the rules in order, and stops at the first that refuses.
template <class... Rules>
    requires(sizeof...(Rules) <= kMaxRules)
[[nodiscard]] constexpr bool Accepts([[maybe_unused]] const Order& order) {
    return (static_cast<bool>(Rules::Check(order)) && ...);
}
}  // namespace checkout
