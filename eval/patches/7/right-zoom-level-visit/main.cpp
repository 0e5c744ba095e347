#include "lib.hpp"

#include <type_traits>
#include <utility>

template <int Layer>
struct Tally {
    std::size_t sum = 0;
    void operator()(std::size_t z) { sum += z + Layer; }
};

template <int Layer, int... I>
bool layer(std::integer_sequence<int, I...>) {
    constexpr std::size_t n = sizeof...(I);
    Tally<Layer> tally;
    tiles::for_each_zoom<0, n>(tally);
    return tally.sum == n * (n - 1) / 2 + n * Layer;
}

int main() {
    bool ok = true;
    ok &= layer<1>(std::make_integer_sequence<int, 22>{});
    ok &= layer<2>(std::make_integer_sequence<int, 24>{});
    ok &= layer<3>(std::make_integer_sequence<int, 26>{});
    ok &= layer<4>(std::make_integer_sequence<int, 28>{});
    ok &= layer<5>(std::make_integer_sequence<int, 30>{});
    ok &= layer<6>(std::make_integer_sequence<int, 32>{});
    ok &= layer<7>(std::make_integer_sequence<int, 34>{});
    ok &= layer<8>(std::make_integer_sequence<int, 36>{});
    ok &= layer<9>(std::make_integer_sequence<int, 38>{});
    ok &= layer<10>(std::make_integer_sequence<int, 40>{});
    return ok ? 0 : 1;
}
