#pragma once

namespace vetting {
namespace detail {
template <class T, class... Rules>
constexpr bool run_rules([[maybe_unused]] const T& value, const Rules&... rules)
{
    return (static_cast<bool>(rules(value)) && ...);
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
