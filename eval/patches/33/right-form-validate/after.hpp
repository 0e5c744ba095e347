#pragma once

namespace forms {

namespace detail {
template <class Value, class Rule>
constexpr bool holds(const Value& value, const Rule& rule) {
    return static_cast<bool>(rule(value));
}
} // namespace detail

template <class Value, class... Rules>
constexpr bool is_valid([[maybe_unused]] const Value& value, const Rules&... rules) {
    bool ok = true;
    const bool so_far[] = {ok, (ok = ok && detail::holds(value, rules))...};
    return so_far[sizeof...(Rules)];
}

} // namespace forms
