#pragma once

#include <type_traits>

namespace combat {

template <int Bonus>
struct Flat {
    template <class Amount>
    constexpr Amount operator()(Amount amount) const { return amount + Bonus; }
};

// Runs the damage through each modifier in turn and gives whole hit points.
template <class Amount, class... Modifiers>
constexpr int resolve(Amount amount, const Modifiers&... modifiers) {
    static_assert(std::is_arithmetic_v<Amount>, "damage is a number");
    const int steps[] = {0, (amount = modifiers(amount), 0)...};
    (void)steps;
    return amount < 0 ? 0 : static_cast<int>(amount);
}

}  // namespace combat
