#include "lib.hpp"
#include <utility>

template <int K, int I> struct Plate {
    constexpr double phase(double wavelength) const { return (I + 1) / wavelength; }
};

template <int K, int... I>
bool check(std::integer_sequence<int, I...>) {
    constexpr int n = sizeof...(I);
    return optics::total_phase(0.5, Plate<K, I>{}...) == n * (n + 1);
}

int main() {
    int failed = 0;
    failed += !check<1>(std::make_integer_sequence<int, 22>{});
    failed += !check<2>(std::make_integer_sequence<int, 24>{});
    failed += !check<3>(std::make_integer_sequence<int, 26>{});
    failed += !check<4>(std::make_integer_sequence<int, 28>{});
    failed += !check<5>(std::make_integer_sequence<int, 30>{});
    failed += !check<6>(std::make_integer_sequence<int, 32>{});
    failed += !check<7>(std::make_integer_sequence<int, 34>{});
    failed += !check<8>(std::make_integer_sequence<int, 36>{});
    failed += !check<9>(std::make_integer_sequence<int, 38>{});
    failed += !check<10>(std::make_integer_sequence<int, 40>{});
    return failed;
}
