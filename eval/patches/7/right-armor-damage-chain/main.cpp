#include "lib.hpp"

#include <type_traits>
#include <utility>

template <int Tier, int... I>
bool boss(std::integer_sequence<int, I...>) {
    constexpr arena::Hit got = arena::strike(arena::Hit{900000}, arena::Layer<Tier * 50 + I, I % 4>{}...);
    arena::Hit expected{900000};
    for (int i = int(sizeof...(I)) - 1; i >= 0; --i) expected = arena::absorb(expected, Tier * 50 + i, i % 4);
    return got.damage == expected.damage;
}

int main() {
    bool ok = true;
    ok &= boss<1>(std::make_integer_sequence<int, 22>{});
    ok &= boss<2>(std::make_integer_sequence<int, 24>{});
    ok &= boss<3>(std::make_integer_sequence<int, 26>{});
    ok &= boss<4>(std::make_integer_sequence<int, 28>{});
    ok &= boss<5>(std::make_integer_sequence<int, 30>{});
    ok &= boss<6>(std::make_integer_sequence<int, 32>{});
    ok &= boss<7>(std::make_integer_sequence<int, 34>{});
    ok &= boss<8>(std::make_integer_sequence<int, 36>{});
    ok &= boss<9>(std::make_integer_sequence<int, 38>{});
    ok &= boss<10>(std::make_integer_sequence<int, 40>{});
    return ok ? 0 : 1;
}
