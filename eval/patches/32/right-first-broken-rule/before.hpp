#pragma once
#include <cstddef>

namespace forms {
namespace detail {

template <class Value, class Rule>
constexpr bool passes(const Value& value, const Rule& rule) {
    return static_cast<bool>(rule(value));
}

}  // namespace detail

// The position of the first rule that rejects the value, or the number of rules.
// Rules after that one are not asked.
template <class Value, class Rule, class... Rules>
constexpr std::size_t first_broken(const Value& value, const Rule& rule, const Rules&... rules) {
    if (!detail::passes(value, rule)) return 0;
    if constexpr (sizeof...(Rules) == 0)
        return 1;
    else
        return 1 + forms::first_broken(value, rules...);
}

}  // namespace forms
