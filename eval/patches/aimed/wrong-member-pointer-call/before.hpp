#pragma once

#include <functional>

namespace rules {

// Does the record pass every rule? A rule is anything invocable on it.
template <class Record>
constexpr bool passes(const Record&)
{
    return true;
}

template <class Record, class Rule, class... Rest>
constexpr bool passes(const Record& record, const Rule& rule, const Rest&... rest)
{
    if (!static_cast<bool>(std::invoke(rule, record)))
        return false;
    return rules::passes(record, rest...);
}

} // namespace rules
