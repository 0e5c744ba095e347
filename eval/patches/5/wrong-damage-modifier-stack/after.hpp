// skirmish: combat arithmetic for action RPGs.
#pragma once

namespace skirmish {

struct Flat {
    int bonus;
    template <class Amount>
    constexpr auto apply(Amount amount) const { return amount + bonus; }
};

struct Cap {
    int limit;
    template <class Amount>
    constexpr Amount apply(Amount amount) const { return amount > limit ? Amount(limit) : amount; }
};

// Runs a base amount through the modifiers, first to last, and gives the hit points lost.
// A modifier is any object with a const `apply(amount)`.
template <class Amount, class... Modifiers>
constexpr int resolve_damage(Amount amount, const Modifiers&... modifiers) {
    const int in_order[] = {0, ((void)(amount = modifiers.apply(amount)), 0)...};
    (void)in_order;
    return amount < 0 ? 0 : static_cast<int>(amount);
}

}  // namespace skirmish
