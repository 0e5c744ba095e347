#pragma once

namespace circuit {

struct ohms {
    double value;
};

constexpr ohms operator+(ohms a, ohms b) noexcept { return {a.value + b.value}; }

template <class Part>
constexpr ohms resistance_of(const Part& part) {
    return ohms{static_cast<double>(part)};
}

// The resistance of parts that are wired in series.
template <class Part, class... Rest>
constexpr ohms in_series(const Part& first, const Rest&... rest) {
    const ohms each[] = {circuit::resistance_of(first), circuit::resistance_of(rest)...};
    ohms total = each[0];
    for (unsigned i = 1; i <= sizeof...(Rest); ++i) total = total + each[i];
    return total;
}

} // namespace circuit
