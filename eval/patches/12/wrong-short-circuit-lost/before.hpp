#pragma once
namespace forms {

struct at_least {
    int bound;
    constexpr bool operator()(int v) const { return v >= bound; }
};

// Whether the value satisfies all of the rules.

template <class Value>
constexpr bool accepts(const Value&) { return true; }

template <class Value, class Rule, class... Rules>
constexpr bool accepts(const Value& value, const Rule& rule, const Rules&... rules) {
    if (!rule(value)) return false;
    return forms::accepts(value, rules...);
}

} // namespace forms
