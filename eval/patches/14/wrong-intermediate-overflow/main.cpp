#include "lib.hpp"
#include <utility>
template <unsigned... I>
constexpr rt::ticks plan(std::integer_sequence<unsigned, I...>) {
    return rt::hyperperiod<rt::task<I % 6 + 1>...>;
}
static_assert(plan(std::make_integer_sequence<unsigned, 80>{}) == 60);
static_assert(plan(std::make_integer_sequence<unsigned, 63>{}) == 60);
int main() { return 0; }
