#include "lib.hpp"
#include <utility>

template <std::uint32_t Mod>
bool geometric()
{
    std::array<std::uint32_t, 48> ones{};
    for (auto& c : ones) c = 1;
    return modpoly::evaluate<Mod>(ones, 2) == ((std::uint64_t{1} << 48) - 1) % Mod;
}

template <std::uint32_t... Ks>
bool moduli(std::integer_sequence<std::uint32_t, Ks...>)
{
    return (geometric<1009 + 2 * Ks>() && ...);
}

int main() { return moduli(std::make_integer_sequence<std::uint32_t, 32>{}) ? 0 : 1; }
