#include "lib.hpp"
#include <utility>

template <int>
struct component {};

template <int... I>
constexpr bool check(std::integer_sequence<int, I...>)
{
    using world = ecs::archetype<component<I>...>;
    return (world::template has_once<component<I>> && ...) && ecs::occurrences<int, component<I>...> == 0;
}

int main() { return check(std::make_integer_sequence<int, 40>{}) ? 0 : 1; }
