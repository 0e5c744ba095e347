#pragma once

namespace form {

template <int Limit>
struct below {
    constexpr bool operator()(int v) const { return v < Limit; }
};

template <class Value>
constexpr bool validate(const Value&) { return true; }

template <class Value, class Rule, class... Rules>
constexpr bool validate(const Value& value, const Rule& rule, const Rules&... rules) {
    if (!rule(value)) return false;
    return form::validate(value, rules...);
}

} // namespace form
