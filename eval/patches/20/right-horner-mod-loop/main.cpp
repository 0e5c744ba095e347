#include "lib.hpp"
#include <utility>

template <std::uint32_t Seed, std::uint32_t... I>
constexpr bool check(std::integer_sequence<std::uint32_t, I...>)
{
    return modpoly::evaluate<(Seed * 100 + I)...>(1) == Seed * 4000 + 780 &&
           modpoly::evaluate<(Seed * 100 + I)...>(0) == Seed * 100;
}

template <std::uint32_t... Seed>
constexpr bool check_all(std::integer_sequence<std::uint32_t, Seed...>)
{
    return (check<Seed>(std::make_integer_sequence<std::uint32_t, 40>{}) && ...);
}

int main()
{
    constexpr bool ok = check_all(std::make_integer_sequence<std::uint32_t, 30>{});
    return ok ? 0 : 1;
}
