#include "lib.hpp"
#include <cstddef>
#include <type_traits>
#include <utility>

template <std::size_t I>
struct param {};

template <std::size_t R, std::size_t... I>
bool check(std::index_sequence<I...>)
{
    using params = sig::list<param<I>*...>;
    return (std::is_same_v<sig::arg_t<I, params>, param<I>*> && ...);
}

template <std::size_t... R>
bool check_all(std::index_sequence<R...>)
{
    return (check<R>(std::make_index_sequence<48 + R>{}) && ...);
}

int main() { return check_all(std::make_index_sequence<6>{}) ? 0 : 1; }
