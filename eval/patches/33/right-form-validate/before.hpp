#pragma once

namespace forms {

namespace detail {
template <class Value, class Rule>
constexpr bool holds(const Value& value, const Rule& rule) {
    return static_cast<bool>(rule(value));
}
} // namespace detail

template <class Value, class... Rules>
constexpr bool is_valid(const Value& value, const Rules&... rules);

namespace detail {
template <class Value, class Rule, class... Rest>
constexpr bool first_then_rest(const Value& value, const Rule& rule, const Rest&... rest) {
    if (!detail::holds(value, rule)) return false;
    if constexpr (sizeof...(Rest) == 0)
        return true;
    else
        return detail::first_then_rest(value, rest...);
}
} // namespace detail

template <class Value, class... Rules>
constexpr bool is_valid([[maybe_unused]] const Value& value, const Rules&... rules) {
    if constexpr (sizeof...(Rules) == 0)
        return true;
    else
        return detail::first_then_rest(value, rules...);
}

} // namespace forms
