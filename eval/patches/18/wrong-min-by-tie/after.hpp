#pragma once

namespace pick {
// The candidate with the lowest cost.
template <class Cost, class T, class... Rest>
constexpr T cheapest(const Cost& cost, const T& first, const Rest&... rest) {
    if constexpr (sizeof...(Rest) == 0) {
        return first;
    } else {
        T best = first;
        (static_cast<void>(best = cost(best) < cost(rest) ? best : rest), ...);
        return best;
    }
}
}  // namespace pick
