#pragma once

namespace form {

struct at_least {
    int bound;
    constexpr bool operator()(int v) const { return v >= bound; }
};

template <class T>
constexpr bool validate(const T&) {
    return true;
}

// Whether the value passes every rule.
template <class T, class Rule, class... Rules>
constexpr bool validate(const T& value, const Rule& rule, const Rules&... rules) {
    if (!rule(value)) return false;
    return form::validate(value, rules...);
}

}  // namespace form
