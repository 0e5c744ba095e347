#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

template <std::size_t K, std::size_t... I>
bool check(std::index_sequence<I...>)
{
    constexpr int n = static_cast<int>(sizeof...(I));
    constexpr int k = static_cast<int>(K);
    using got = units::product_t<units::dim<static_cast<int>(I), k, -1>...>;
    return std::is_same_v<got, units::dim<n * (n - 1) / 2, n * k, -n>>;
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
