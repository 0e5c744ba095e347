#pragma once

namespace forms {

namespace detail {
template <class Rule, class Value>
constexpr bool passes(const Value& value) {
    return static_cast<bool>(Rule::check(value));
}

template <class Value>
constexpr bool all_pass(const Value&) { return true; }

template <class Value, class Rule, class... Rest>
constexpr bool all_pass(const Value& value) {
    if (!detail::passes<Rule, Value>(value)) return false;
    return detail::all_pass<Value, Rest...>(value);
}
}  // namespace detail

// Tries the rules in order, and stops at the first that fails.
template <class... Rules, class Value>
    requires(sizeof...(Rules) <= 128)
constexpr bool validate(const Value& value) {
    return detail::all_pass<Value, Rules...>(value);
}

}  // namespace forms
