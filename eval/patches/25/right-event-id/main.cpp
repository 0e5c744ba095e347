#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

template <std::size_t K, std::size_t I>
struct tag {};

template <std::size_t K, std::size_t... I>
bool check(std::index_sequence<I...>)
{
    using R = bus::registry<tag<K, I>...>;
    return ((bus::event_id<tag<K, I>, R>::value == static_cast<std::ptrdiff_t>(I)) && ...);
}

template <std::size_t... K>
bool check_all(std::index_sequence<K...>)
{
    return (check<K>(std::make_index_sequence<20 + K>{}) && ...);
}

int main()
{
    return check_all(std::make_index_sequence<6>{}) ? 0 : 1;
}
