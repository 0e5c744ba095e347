#pragma once

#include <type_traits>

namespace combat {

template <int Bonus>
struct Flat {
    template <class Amount>
    constexpr Amount operator()(Amount amount) const { return amount + Bonus; }
};

// Runs the damage through each modifier in turn and gives whole hit points.
template <class Amount>
constexpr int resolve(Amount amount) {
    static_assert(std::is_arithmetic_v<Amount>, "damage is a number");
    return amount < 0 ? 0 : static_cast<int>(amount);
}

template <class Amount, class Modifier, class... Rest>
constexpr int resolve(Amount amount, const Modifier& modifier, const Rest&... rest) {
    return combat::resolve(modifier(amount), rest...);
}

}  // namespace combat
