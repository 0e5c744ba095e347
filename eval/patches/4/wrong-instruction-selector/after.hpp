#pragma once
#include <cstddef>

namespace isel {

struct Node { int opcode; int width; long immediate; };

struct Choice {
    int machine_op;
    unsigned cost;
};

namespace detail {
template <class Pattern>
constexpr Choice quote(const Node& node, const Pattern& pattern) {
    return Choice{pattern.machine_op(), pattern.cost(node)};
}
} // namespace detail

// Picks the cheapest way to cover the node.
template <class Pattern, class... Rest>
constexpr Choice select(const Node& node, const Pattern& pattern, const Rest&... rest) {
    const Choice offers[] = {detail::quote(node, pattern), detail::quote(node, rest)...};
    Choice best = offers[0];
    for (std::size_t i = 1; i <= sizeof...(Rest); ++i) {
        const Choice offer = offers[i];
        best = offer.cost <= best.cost ? offer : best;
    }
    return best;
}

} // namespace isel
