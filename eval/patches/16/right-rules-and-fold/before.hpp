#pragma once
#include <cstddef>

namespace checkout {
struct Order {
    int quantity;
    long cents;
};

inline constexpr std::size_t kMaxRules = 128;

namespace detail {
template <class Rule, class... Rest>
constexpr bool CheckEach(const Order& order) {
    if constexpr (sizeof...(Rest) == 0)
        return static_cast<bool>(Rule::Check(order));
    else
        return static_cast<bool>(Rule::Check(order)) && detail::CheckEach<Rest...>(order);
}
}  // namespace detail

// Asks the rules in order, and stops at the first that refuses.
template <class... Rules>
    requires(sizeof...(Rules) <= kMaxRules)
[[nodiscard]] constexpr bool Accepts([[maybe_unused]] const Order& order) {
    if constexpr (sizeof...(Rules) == 0)
        return true;
    else
        return detail::CheckEach<Rules...>(order);
}
}  // namespace checkout
