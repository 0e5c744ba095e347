#pragma once
#include <cstdint>

namespace fw {
struct Flow {
    std::uint32_t source;
    std::uint16_t port;
};

namespace detail {

constexpr bool pass(const Flow&) { return true; }

template <class Rule, class... Rest>
constexpr bool pass(const Flow& flow, const Rule& rule, const Rest&... rest) {
    return static_cast<bool>(rule(flow)) && detail::pass(flow, rest...);
}

}  // namespace detail

// Asks the rules in order, and stops at the first that refuses.
template <class... Rules>
constexpr bool admits(const Flow& flow, const Rules&... rules) {
    static_assert(sizeof...(Rules) <= 128, "split long chains");
    return detail::pass(flow, rules...);
}
}  // namespace fw
