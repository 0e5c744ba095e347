#include "lib.hpp"
#include <cstddef>
#include <type_traits>
#include <utility>

template <std::size_t R, std::size_t I>
struct component {};

template <std::size_t R, std::size_t... I>
bool check(std::index_sequence<I...>)
{
    using a = ecs::archetype<component<R, I>...>;
    return ((ecs::slot_of<component<R, I>, a>::value == static_cast<int>(I)) && ...);
}

template <std::size_t... R>
bool check_all(std::index_sequence<R...>)
{
    return (check<R>(std::make_index_sequence<30 + R>{}) && ...);
}

int main() { return check_all(std::make_index_sequence<8>{}) ? 0 : 1; }
