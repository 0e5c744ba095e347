#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

template <std::size_t K, std::size_t... I>
bool check(std::index_sequence<I...>)
{
    const std::array<double, sizeof...(I)> c{{static_cast<double>(I + 1)...}};
    constexpr std::size_t n = sizeof...(I);
    return poly::evaluate(c, 1.0) == static_cast<double>(n * (n + 1) / 2) && poly::evaluate(c, 0.0) == 1.0;
}

template <std::size_t... K>
bool check_all(std::index_sequence<K...>)
{
    return (check<K>(std::make_index_sequence<24 + K>{}) && ...);
}

int main()
{
    return check_all(std::make_index_sequence<24>{}) ? 0 : 1;
}
