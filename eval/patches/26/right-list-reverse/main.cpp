#include "lib.hpp"
#include <cstddef>
#include <type_traits>
#include <utility>

template <std::size_t R, std::size_t I>
struct stage {};

template <std::size_t R, std::size_t... I>
bool check(std::index_sequence<I...>)
{
    return std::is_same_v<meta::reverse_t<meta::list<stage<R, I>...>>, meta::list<stage<R, sizeof...(I) - 1 - I>...>>;
}

template <std::size_t... R>
bool check_all(std::index_sequence<R...>)
{
    return (check<R>(std::make_index_sequence<48>{}) && ...);
}

int main() { return check_all(std::make_index_sequence<24>{}) ? 0 : 1; }
