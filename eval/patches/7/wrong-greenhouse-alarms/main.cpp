#include "lib.hpp"

#include <utility>

template <int Bay, int... Step>
bool check(std::integer_sequence<int, Step...>) {
    const glasshouse::Climate now{Bay + 15, 70};
    return glasshouse::count_tripped(now, glasshouse::TooHot<Bay + Step>{}...) == 15;
}

int main() {
    bool ok = true;
    ok &= check<1>(std::make_integer_sequence<int, 22>{});
    ok &= check<2>(std::make_integer_sequence<int, 24>{});
    ok &= check<3>(std::make_integer_sequence<int, 26>{});
    ok &= check<4>(std::make_integer_sequence<int, 28>{});
    ok &= check<5>(std::make_integer_sequence<int, 30>{});
    ok &= check<6>(std::make_integer_sequence<int, 32>{});
    ok &= check<7>(std::make_integer_sequence<int, 34>{});
    ok &= check<8>(std::make_integer_sequence<int, 36>{});
    ok &= check<9>(std::make_integer_sequence<int, 38>{});
    ok &= check<10>(std::make_integer_sequence<int, 40>{});
    return ok ? 0 : 1;
}
