#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

template <std::size_t K, std::size_t I>
struct cell
{
    int v;
};

template <std::size_t K, std::size_t... I>
bool check(std::index_sequence<I...>)
{
    const std::tuple<cell<K, I>...> row{cell<K, I>{static_cast<int>(I)}...};
    const auto next = tup::map(row, [](auto c) { ++c.v; return c; });
    return ((std::get<I>(next).v == static_cast<int>(I) + 1) && ...);
}

template <std::size_t... K>
bool check_all(std::index_sequence<K...>)
{
    return (check<K>(std::make_index_sequence<8 + K>{}) && ...);
}

int main()
{
    return check_all(std::make_index_sequence<4>{}) ? 0 : 1;
}
