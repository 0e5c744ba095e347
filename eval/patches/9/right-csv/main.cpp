#include "lib.hpp"
#include <cstddef>
#include <type_traits>
#include <utility>

template <int Table>
struct Totals {
    long sum = 0;
    int rows = 0;
    constexpr void field(long v) { sum += v; }
    constexpr void end_row() { ++rows; }
};

template <int K, std::size_t... I>
bool use(std::index_sequence<I...>) {
    Totals<K> t;
    csv::write_row(t, static_cast<int>(I)...);
    constexpr long n = sizeof...(I);
    return t.rows == 1 && t.sum == n * (n - 1) / 2;
}

int main() {
    int bad = 0;
    bad += !use<0>(std::make_index_sequence<22>{});
    bad += !use<1>(std::make_index_sequence<24>{});
    bad += !use<2>(std::make_index_sequence<26>{});
    bad += !use<3>(std::make_index_sequence<28>{});
    bad += !use<4>(std::make_index_sequence<30>{});
    bad += !use<5>(std::make_index_sequence<32>{});
    bad += !use<6>(std::make_index_sequence<34>{});
    bad += !use<7>(std::make_index_sequence<36>{});
    bad += !use<8>(std::make_index_sequence<38>{});
    bad += !use<9>(std::make_index_sequence<40>{});
    return bad;
}
