#pragma once

#include <cstddef>

namespace circuit {

struct Resistor {
    double ohms;
};

constexpr double ohms_of(double ohms) noexcept { return ohms; }
constexpr double ohms_of(Resistor r) noexcept { return r.ohms; }

// The resistance of the parts, connected end to end.
template <class T, class... Rest>
constexpr double in_series(const T& first, const Rest&... rest) noexcept {
    if constexpr (sizeof...(Rest) == 0)
        return circuit::ohms_of(first);
    else
        return circuit::ohms_of(first) + circuit::in_series(rest...);
}

} // namespace circuit
