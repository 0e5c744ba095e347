#include "lib.hpp"
#include <cstddef>
#include <type_traits>
#include <utility>

template <std::size_t I>
struct right {};

template <std::size_t R, std::size_t... I>
bool check(std::index_sequence<I...>)
{
    using granted = caps::set<right<I>...>;
    return (caps::has_v<granted, right<I>> && ...) && !caps::has_v<granted, right<999>>;
}

template <std::size_t... R>
bool check_all(std::index_sequence<R...>)
{
    return (check<R>(std::make_index_sequence<24 + R>{}) && ...);
}

int main() { return check_all(std::make_index_sequence<6>{}) ? 0 : 1; }
