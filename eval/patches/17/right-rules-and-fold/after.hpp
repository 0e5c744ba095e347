#pragma once

namespace forms {

namespace detail {
template <class Rule, class Value>
constexpr bool passes(const Value& value) {
    return static_cast<bool>(Rule::check(value));
}

template <class Value, class... Rules>
constexpr bool all_pass([[maybe_unused]] const Value& value) {
    return (detail::passes<Rules, Value>(value) && ...);
}
}  // namespace detail

// Tries the rules in order, and stops at the first that fails.
template <class... Rules, class Value>
    requires(sizeof...(Rules) <= 128)
constexpr bool validate(const Value& value) {
    return detail::all_pass<Value, Rules...>(value);
}

}  // namespace forms
