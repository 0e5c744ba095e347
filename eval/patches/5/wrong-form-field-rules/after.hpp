#pragma once
#include <cstddef>

namespace vouch {

inline constexpr std::size_t max_rules = 64;

template <long Min>
struct at_least {
    constexpr bool operator()(long value) const { return value >= Min; }
};

template <long Max>
struct at_most {
    constexpr bool operator()(long value) const { return value <= Max; }
};

// True if the value satisfies every rule.
template <class Value, class... Rules>
constexpr bool satisfies(const Value& value, const Rules&... rules) {
    static_assert(sizeof...(Rules) <= max_rules, "too many rules on one field");
    return static_cast<bool>((rules(value) && ...));
}

}  // namespace vouch
