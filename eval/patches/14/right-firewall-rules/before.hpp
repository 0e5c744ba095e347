#pragma once

namespace gate {

struct packet {
    unsigned port;
    unsigned hits;
};

using rule = bool (*)(packet&);
inline constexpr unsigned max_rules = 128;

namespace detail {

template <rule First, rule... Rest>
constexpr bool run(packet& p) {
    if (!First(p)) return false;
    if constexpr (sizeof...(Rest) == 0)
        return true;
    else
        return detail::run<Rest...>(p);
}

} // namespace detail

// Runs the rules in order, and stops at the first that refuses.
template <rule... Rules>
constexpr bool admits([[maybe_unused]] packet& p) {
    static_assert(sizeof...(Rules) <= max_rules, "a chain holds at most 128 rules");
    if constexpr (sizeof...(Rules) == 0)
        return true;
    else
        return detail::run<Rules...>(p);
}

} // namespace gate
