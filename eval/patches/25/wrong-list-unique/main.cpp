#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

template <std::size_t K, std::size_t I>
struct tag {};

template <std::size_t K, std::size_t... I>
bool check(std::index_sequence<I...>)
{
    return std::is_same_v<tl::unique_t<tl::list<tag<K, I>..., tag<K, I>...>>, tl::list<tag<K, I>...>>;
}

template <std::size_t... K>
bool check_all(std::index_sequence<K...>)
{
    return (check<K>(std::make_index_sequence<18 + K>{}) && ...);
}

int main()
{
    return check_all(std::make_index_sequence<8>{}) ? 0 : 1;
}
