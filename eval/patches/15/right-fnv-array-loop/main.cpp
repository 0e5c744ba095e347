#include "lib.hpp"
#include <cstddef>
#include <utility>

template <std::size_t Salt, std::size_t... I>
bool check(std::index_sequence<I...>) {
    constexpr std::uint32_t got = wire::signature<static_cast<std::uint8_t>(I * 7 + Salt)...>();
    std::uint32_t want = wire::fnv_basis;
    for (std::size_t i = 0; i < sizeof...(I); ++i)
        want = wire::fnv_step(want, static_cast<std::uint8_t>(i * 7 + Salt));
    return got == want;
}
template <std::size_t... Salt>
bool all(std::index_sequence<Salt...>) { return (check<Salt>(std::make_index_sequence<64>{}) && ...); }

int main() { return all(std::make_index_sequence<20>{}) ? 0 : 1; }
