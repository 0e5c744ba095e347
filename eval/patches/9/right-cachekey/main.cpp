#include "lib.hpp"
#include <cstddef>
#include <type_traits>
#include <utility>

constexpr std::uint32_t expected(std::uint32_t first, std::uint32_t n) {
    std::uint32_t h = 2166136261u;
    for (std::uint32_t i = 0; i < n; ++i) h = cache::mix(h, first + i);
    return h;
}

template <std::uint32_t K, std::size_t... I>
bool use(std::index_sequence<I...>) {
    constexpr auto key = cache::variant_key<static_cast<std::uint32_t>(K * 100 + I)...>();
    constexpr auto want = expected(K * 100, sizeof...(I));
    return key == want;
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
