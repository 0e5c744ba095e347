#include "lib.hpp"
#include <cstddef>
#include <utility>

template <int Bits>
struct Fixed { int raw; };

template <class T, std::size_t>
using lane = T;

template <int K, std::size_t... I>
bool check(std::index_sequence<I...>) {
    return std::is_same_v<typename simd::lane_type<lane<Fixed<K>, I>...>::type, Fixed<K>>;
}

int main() {
    bool ok = true;
    ok &= check<1>(std::make_index_sequence<21>{});
    ok &= check<2>(std::make_index_sequence<23>{});
    ok &= check<3>(std::make_index_sequence<25>{});
    ok &= check<4>(std::make_index_sequence<27>{});
    ok &= check<5>(std::make_index_sequence<29>{});
    ok &= check<6>(std::make_index_sequence<31>{});
    ok &= check<7>(std::make_index_sequence<33>{});
    ok &= check<8>(std::make_index_sequence<35>{});
    ok &= check<9>(std::make_index_sequence<37>{});
    ok &= check<10>(std::make_index_sequence<39>{});
    return ok ? 0 : 1;
}
