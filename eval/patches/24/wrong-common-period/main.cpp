#include "lib.hpp"

template <unsigned Unit, unsigned... I>
constexpr bool check(std::integer_sequence<unsigned, I...>) { return sched::hyperperiod<(Unit * (I % 6 + 1))...> == 60 * Unit; }
int main() {
    std::make_integer_sequence<unsigned, 120> s;
    return check<1>(s) && check<2>(s) && check<5>(s) && check<10>(s) ? 0 : 1;
}
