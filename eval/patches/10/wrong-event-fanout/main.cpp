#include "lib.hpp"
template <int... I>
constexpr int run(std::integer_sequence<int, I...>) {
    int sum = 0;
    bus::publish(2, bus::tally<I>{&sum}...);
    return sum;
}
static_assert(run(std::make_integer_sequence<int, 60>{}) == 60 * 59);
static_assert(run(std::make_integer_sequence<int, 40>{}) == 40 * 39);
int main() { return 0; }
