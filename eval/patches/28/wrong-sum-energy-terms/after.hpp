#pragma once

#include <cstddef>

namespace md {

struct energy {
    double joules;
};

constexpr energy total() noexcept { return {0.0}; }

// The sum of all contributions to a system's energy.
template <class Term, class... Terms>
constexpr energy total(const Term& term, const Terms&... terms) noexcept {
    double sum = 0.0;
    sum += term.joules;
    const double partial[] = {0.0, (sum += terms.joules)...};
    static_cast<void>(partial);
    return {sum};
}

template <class... Terms>
constexpr double mean_joules(const Terms&... terms) noexcept {
    static_assert(sizeof...(Terms) > 0, "no terms");
    return md::total(terms...).joules / sizeof...(Terms);
}

} // namespace md
