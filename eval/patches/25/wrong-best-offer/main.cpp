#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

template <std::size_t Market>
struct offer
{
    std::size_t price;
    constexpr bool operator<(const offer& o) const { return price < o.price; }
};

template <std::size_t K, std::size_t... I>
bool check(std::index_sequence<I...>)
{
    const offer<K> offers[] = {offer<K>{(I + K) % sizeof...(I)}...};
    return pick::best_of(offers[I]...).price == sizeof...(I) - 1;
}

template <std::size_t... K>
bool check_all(std::index_sequence<K...>)
{
    return (check<K>(std::make_index_sequence<24 + K>{}) && ...);
}

int main()
{
    return check_all(std::make_index_sequence<16>{}) ? 0 : 1;
}
