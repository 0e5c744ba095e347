#include "lib.hpp"
#include <cstddef>
#include <type_traits>
#include <utility>

template <std::size_t R, std::size_t... I>
bool check(std::index_sequence<I...>)
{
    const std::array<std::uint32_t, sizeof...(I)> c{{static_cast<std::uint32_t>(I + R)...}};
    std::uint64_t want = 0, power = 1;
    for (std::uint32_t k : c)
    {
        want = (want + k * power) % poly::modulus;
        power = power * 31 % poly::modulus;
    }
    return poly::evaluate(c, 31) == want;
}

template <std::size_t... R>
bool check_all(std::index_sequence<R...>)
{
    return (check<R>(std::make_index_sequence<60 + R>{}) && ...);
}

int main() { return check_all(std::make_index_sequence<12>{}) ? 0 : 1; }
