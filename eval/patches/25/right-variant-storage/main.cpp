#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

template <std::size_t K, std::size_t... I>
bool check(std::index_sequence<I...>)
{
    using S = var::storage<char[1 + K + 8 * I]...>;
    return sizeof(S) == 1 + K + 8 * (sizeof...(I) - 1) && var::align_v<char[1 + K + 8 * I]..., double> == alignof(double);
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
