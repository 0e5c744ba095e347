#include "lib.hpp"
#include <cstddef>
#include <utility>

template <int Lot>
struct Bid {
    std::size_t price;
    constexpr bool operator<(const Bid& other) const { return price < other.price; }
};

template <int K, std::size_t... I>
bool check(std::index_sequence<I...>) {
    constexpr std::size_t price = auction::winner(Bid<K>{(I + K) % sizeof...(I)}...).price;
    return price == sizeof...(I) - 1;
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
