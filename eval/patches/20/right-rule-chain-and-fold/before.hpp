#pragma once

namespace vetting {
namespace detail {
template <class T>
constexpr bool run_rules(const T&)
{
    return true;
}

template <class T, class Rule, class... Rest>
constexpr bool run_rules(const T& value, const Rule& rule, const Rest&... rest)
{
    return static_cast<bool>(rule(value)) && detail::run_rules(value, rest...);
}
} // namespace detail

// Applies the rules in order, and stops at the first that fails.
template <class T, class... Rules>
constexpr bool passes(const T& value, const Rules&... rules)
{
    static_assert(sizeof...(Rules) <= 128, "split the rule set");
    return detail::run_rules(value, rules...);
}
} // namespace vetting
