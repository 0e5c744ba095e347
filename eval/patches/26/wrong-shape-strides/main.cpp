#include "lib.hpp"
#include <cstddef>
#include <type_traits>
#include <utility>

template <std::size_t R, std::size_t... I>
bool check(std::index_sequence<I...>)
{
    constexpr std::size_t last = sizeof...(I) - 1;
    using s = tensor::shape<(I == last ? R + 3 : 2)...>;
    return ((tensor::stride<s, I>::value == (I == last ? 1 : (R + 3) << (I == last ? 0 : last - 1 - I))) && ...);
}

template <std::size_t... R>
bool check_all(std::index_sequence<R...>)
{
    return (check<R>(std::make_index_sequence<24 + R>{}) && ...);
}

int main() { return check_all(std::make_index_sequence<12>{}) ? 0 : 1; }
