#include "lib.hpp"

#include <type_traits>
#include <utility>

template <int Ward, int... I>
bool ward(std::integer_sequence<int, I...>) {
    constexpr unsigned n = sizeof...(I);
    const auto t = infusion::total(infusion::Dose<Ward * 100 + I>{I + 1}...);
    return t.micrograms == n * (n + 1) / 2 && t.peak == n && t.peak_drug == Ward * 100 + int(n) - 1;
}

int main() {
    bool ok = true;
    ok &= ward<1>(std::make_integer_sequence<int, 22>{});
    ok &= ward<2>(std::make_integer_sequence<int, 24>{});
    ok &= ward<3>(std::make_integer_sequence<int, 26>{});
    ok &= ward<4>(std::make_integer_sequence<int, 28>{});
    ok &= ward<5>(std::make_integer_sequence<int, 30>{});
    ok &= ward<6>(std::make_integer_sequence<int, 32>{});
    ok &= ward<7>(std::make_integer_sequence<int, 34>{});
    ok &= ward<8>(std::make_integer_sequence<int, 36>{});
    ok &= ward<9>(std::make_integer_sequence<int, 38>{});
    ok &= ward<10>(std::make_integer_sequence<int, 40>{});
    return ok ? 0 : 1;
}
