#pragma once

#include <functional>

namespace rules {

// Does the record pass every rule? A rule is anything invocable on it.
template <class Record, class... Rules>
constexpr bool passes([[maybe_unused]] const Record& record, const Rules&... rule)
{
    return (static_cast<bool>(rule(record)) && ...);
}

} // namespace rules
