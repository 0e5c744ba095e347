#include "lib.hpp"
#include <cstddef>
#include <type_traits>
#include <utility>

template <std::uint32_t... E>
constexpr std::uint32_t last(crc::Table<E...>) {
    const std::uint32_t entries[] = {E...};
    return entries[sizeof...(E) - 1];
}

template <std::uint32_t K, std::size_t... I>
bool use(std::index_sequence<I...>) {
    constexpr std::uint32_t poly = 0xedb88320u + K;
    constexpr std::size_t n = 2 * sizeof...(I);
    constexpr bool ok = last(typename crc::make_table<poly, n>::type{}) == crc::entry(poly, n - 1);
    return ok;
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
