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
    using R = tl::reverse_t<L>;
    return std::is_same_v<R, tl::list<tag<K, sizeof...(I) - 1 - I>...>> && std::is_same_v<tl::reverse_t<R>, L>;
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
