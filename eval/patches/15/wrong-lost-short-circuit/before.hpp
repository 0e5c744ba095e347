#pragma once
namespace formcheck {

template <int Limit>
struct at_most {
    constexpr bool operator()(int v) const { return v <= Limit; }
};

template <class Value>
constexpr bool accepts(const Value&) {
    return true;
}

template <class Value, class Rule, class... Rules>
constexpr bool accepts(const Value& value, const Rule& rule, const Rules&... rules) {
    if (!rule(value)) return false;
    return formcheck::accepts(value, rules...);
}

} // namespace formcheck
