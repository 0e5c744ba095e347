#include "lib.hpp"
#include <cstddef>
#include <type_traits>
#include <utility>

struct metre;
struct second;

template <std::size_t R, std::size_t... I>
bool check(std::index_sequence<I...>)
{
    using u = units::unit<units::power<second, -2>, units::power<metre, static_cast<short>(I)>...>;
    constexpr long long n = sizeof...(I);
    return units::exponent_v<metre, u> == n * (n - 1) / 2 && units::exponent_v<second, u> == -2;
}

template <std::size_t... R>
bool check_all(std::index_sequence<R...>)
{
    return (check<R>(std::make_index_sequence<40 + R>{}) && ...);
}

int main() { return check_all(std::make_index_sequence<12>{}) ? 0 : 1; }
