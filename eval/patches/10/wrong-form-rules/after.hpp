#pragma once
namespace forms {

template <int Limit>
struct below {
    constexpr bool operator()(int v) const { return v < Limit; }
};

// True if the value satisfies every rule.
template <class Value>
constexpr bool validate(const Value&) { return true; }

template <class Value, class Rule, class... Rules>
constexpr bool validate(const Value& value, const Rule& rule, const Rules&... rules) {
    if (!rule(value)) return false;
    const bool passed[] = {true, static_cast<bool>(rules(value))...};
    for (bool ok : passed)
        if (!ok) return false;
    return true;
}

}  // namespace forms
