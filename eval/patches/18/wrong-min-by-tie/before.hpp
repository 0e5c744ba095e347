#pragma once

namespace pick {
// The candidate with the lowest cost.
template <class Cost, class T, class... Rest>
constexpr T cheapest(const Cost& cost, const T& first, const Rest&... rest) {
    if constexpr (sizeof...(Rest) == 0) {
        return first;
    } else {
        const T other = pick::cheapest(cost, rest...);
        return cost(other) < cost(first) ? other : first;
    }
}
}  // namespace pick
