#include "lib.hpp"

#include <utility>

template <int Bed, int Lead>
struct Monitor {
    constexpr ward::Sample latest() const { return {60 + Bed + (Lead == 7 ? 100 : Lead), Lead}; }
};

template <int Bed, int... Lead>
bool check(std::integer_sequence<int, Lead...>) {
    const ward::Sample top = ward::peak(Monitor<Bed, Lead>{}...);
    return top.value == 160 + Bed && top.minute == 7 && ward::needs_review(top, 150);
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
