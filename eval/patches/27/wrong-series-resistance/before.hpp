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
    const ohms here = circuit::resistance_of(first);
    if constexpr (sizeof...(Rest) == 0) {
        return here;
    } else {
        return here + circuit::in_series(rest...);
    }
}

} // namespace circuit
