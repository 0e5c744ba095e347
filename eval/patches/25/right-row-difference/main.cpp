#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

template <std::size_t K, std::size_t... I>
bool check(std::index_sequence<I...>)
{
    const std::array<int, sizeof...(I)> a{{static_cast<int>(I)...}};
    std::array<long, sizeof...(I)> b{{static_cast<long>(I)...}};
    auto c = a;
    b[K] = -1;
    c[2] = -1;
    return rows::first_difference(a, b) == K && rows::first_difference(b, a) == K &&
           rows::first_difference(a, c) == 2 && rows::first_difference(b, b) == sizeof...(I);
}

template <std::size_t... K>
bool check_all(std::index_sequence<K...>)
{
    return (check<K>(std::make_index_sequence<20 + K>{}) && ...);
}

int main()
{
    return check_all(std::make_index_sequence<10>{}) ? 0 : 1;
}
