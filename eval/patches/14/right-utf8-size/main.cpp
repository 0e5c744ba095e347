#include "lib.hpp"
#include <utility>

template <char32_t First, std::size_t... I>
constexpr std::size_t block(std::index_sequence<I...>) {
    return glyph::encoded_size<static_cast<char32_t>(First + I)...>();
}

int main() {
    constexpr std::make_index_sequence<96> n{};
    constexpr std::size_t all = block<0x20>(n) + block<0x400>(n) + block<0x3040>(n) + block<0x1F300>(n);
    return all == 960 ? 0 : 1;
}
