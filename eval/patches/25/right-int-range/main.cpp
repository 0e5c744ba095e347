#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

template <std::size_t K, std::size_t... I>
bool check(std::index_sequence<I...>)
{
    constexpr int lo = 100 * static_cast<int>(K) - 500;
    constexpr int hi = lo + static_cast<int>(sizeof...(I));
    return std::is_same_v<idx::range<lo, hi>, idx::seq<(lo + static_cast<int>(I))...>>;
}

template <std::size_t... K>
bool check_all(std::index_sequence<K...>)
{
    return (check<K>(std::make_index_sequence<60 + K>{}) && ...);
}

int main()
{
    return check_all(std::make_index_sequence<24>{}) ? 0 : 1;
}
