#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

template <std::size_t K, std::size_t I>
struct tag {};

template <std::size_t K, std::size_t... I>
bool check(std::index_sequence<I...>)
{
    using L = tl::list<tag<K, I>...>;
    return (std::is_same_v<tl::at_t<I, L>, tag<K, I>> && ...);
}

template <std::size_t... K>
bool check_all(std::index_sequence<K...>)
{
    return (check<K>(std::make_index_sequence<24 + K>{}) && ...);
}

int main()
{
    return check_all(std::make_index_sequence<10>{}) ? 0 : 1;
}
