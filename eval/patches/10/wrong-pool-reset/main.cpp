#include "lib.hpp"
#include <utility>
template <class... S>
constexpr int cycle(S... s) {
    ((s.uses = 1000), ...);
    pool::recycle(s...);
    return (0 + ... + s.uses);
}
template <int... I>
constexpr int run(std::integer_sequence<int, I...>) { return cycle(pool::slot<I>{}...); }
static_assert(run(std::make_integer_sequence<int, 60>{}) == 1770);
static_assert(run(std::make_integer_sequence<int, 40>{}) == 780);
int main() { return 0; }
