#pragma once

namespace gate {

struct packet {
    unsigned port;
    unsigned hits;
};

using rule = bool (*)(packet&);
inline constexpr unsigned max_rules = 128;

// Runs the rules in order, and stops at the first that refuses.
template <rule... Rules>
constexpr bool admits([[maybe_unused]] packet& p) {
    static_assert(sizeof...(Rules) <= max_rules, "a chain holds at most 128 rules");
    return (Rules(p) && ...);
}

} // namespace gate
