#include "lib.hpp"
#include <cstddef>
#include <type_traits>
#include <utility>

template <std::size_t R, std::size_t... I>
bool check(std::index_sequence<I...>)
{
    return layout::extent<char, std::conditional_t<I == R, int[2], int>...>::value == 8 + 4 * sizeof...(I);
}

template <std::size_t... R>
bool check_all(std::index_sequence<R...>)
{
    return (check<R>(std::make_index_sequence<60 + R>{}) && ...);
}

int main() { return check_all(std::make_index_sequence<20>{}) ? 0 : 1; }
