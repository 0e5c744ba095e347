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
    const double parts[] = {circuit::ohms_of(first), circuit::ohms_of(rest)...};
    double total = parts[0];
    for (std::size_t i = 1; i <= sizeof...(Rest); ++i) total += parts[i];
    return total;
}

} // namespace circuit
