#pragma once
#include <cstddef>

namespace validate {

namespace detail {
template <class T, class Rule>
constexpr bool holds(const T& value, const Rule& rule)
{
    return static_cast<bool>(rule(value));
}
} // namespace detail

namespace detail {
template <class T>
constexpr std::size_t passed(const T&) { return 0; }

template <class T, class Rule, class... Rest>
constexpr std::size_t passed(const T& value, const Rule& rule, const Rest&... rest)
{
    if (!detail::holds(value, rule))
        return 0;
    return 1 + detail::passed(value, rest...);
}
} // namespace detail

// How many rules hold before the first that fails. Later rules are not run.
template <class T, class... Rules>
constexpr std::size_t rules_passed(const T& value, const Rules&... rules)
{
    return detail::passed(value, rules...);
}

} // namespace validate
