#include "lib.hpp"
#include <utility>

template <std::uint32_t... Lanes>
bool keys_match(std::integer_sequence<std::uint32_t, Lanes...>)
{
    const std::uint32_t keys[] = {scramble::lane_key<Lanes>...};
    std::uint32_t seed = 0;
    for (std::uint32_t key : keys) {
        std::uint32_t state = ++seed;
        for (int i = 0; i < 96; ++i) state = scramble::tick(state, 0xB400u);
        if (state != key) return false;
    }
    return true;
}

int main() { return keys_match(std::make_integer_sequence<std::uint32_t, 40>{}) ? 0 : 1; }
