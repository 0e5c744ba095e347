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

// How many rules hold before the first that fails. Later rules are not run.
template <class T, class... Rules>
constexpr std::size_t rules_passed([[maybe_unused]] const T& value, const Rules&... rules)
{
    bool alive = true;
    const bool held[] = {(alive = alive && detail::holds(value, rules))..., false};
    static_cast<void>(alive);
    std::size_t n = 0;
    while (held[n])
        ++n;
    return n;
}

} // namespace validate
