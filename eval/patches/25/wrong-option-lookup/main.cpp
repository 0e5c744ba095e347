#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

template <std::size_t K, std::size_t I>
struct tag {};

template <std::size_t K, std::size_t... I>
bool check(std::index_sequence<I...>)
{
    using O = opt::options<opt::set<tag<K, I>, char[I + 1]>...>;
    return (std::is_same_v<opt::get_t<O, tag<K, I>>, char[I + 1]> && ...) && std::is_same_v<opt::get_t<O, int, long>, long>;
}

template <std::size_t... K>
bool check_all(std::index_sequence<K...>)
{
    return (check<K>(std::make_index_sequence<28 + K>{}) && ...);
}

int main()
{
    return check_all(std::make_index_sequence<8>{}) ? 0 : 1;
}
