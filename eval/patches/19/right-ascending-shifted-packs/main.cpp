#include "lib.hpp"
#include <utility>

template <long Width, long... Is>
constexpr bool linear(std::integer_sequence<long, Is...>)
{
    return histo::valid_edges<(Width * Is)...>::value;
}

template <long... Widths>
constexpr int usable(std::integer_sequence<long, Widths...>)
{
    return (0 + ... + (linear<Widths>(std::make_integer_sequence<long, 56>{}) ? 1 : 0));
}

// Only the width 0 is refused.
int main() { return usable(std::make_integer_sequence<long, 40>{}) == 39 ? 0 : 1; }
