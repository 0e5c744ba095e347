#include "lib.hpp"
#include <utility>
template <int... I>
constexpr int winner(std::integer_sequence<int, I...>) {
    const freight::quote q[] = {freight::quote{(I - 17) * (I - 17) + 100, I}...};
    return freight::cheapest(q[I]...).carrier;
}
static_assert(winner(std::make_integer_sequence<int, 64>{}) == 17);
int main() { return 0; }
