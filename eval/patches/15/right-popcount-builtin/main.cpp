#include "lib.hpp"
#include <cstddef>
#include <utility>

constexpr chess::Bitboard pattern(std::size_t i) { return (i + 1) * 0x9e3779b97f4a7c15ull; }

template <std::size_t... I>
constexpr int total(std::index_sequence<I...>) { return (chess::coverage<pattern(I)>() + ...); }

int main() {
    constexpr int got = total(std::make_index_sequence<48>{});
    int want = 0;
    for (std::size_t i = 0; i < 48; ++i)
        for (chess::Bitboard b = pattern(i); b != 0; b >>= 1) want += static_cast<int>(b & 1);
    return got == want ? 0 : 1;
}
