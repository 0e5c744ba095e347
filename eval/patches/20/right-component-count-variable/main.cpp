#include "lib.hpp"
#include <utility>

template <int I>
struct component {};

template <int... I>
constexpr bool distinct(std::integer_sequence<int, I...>)
{
    using entity = ecs::archetype<component<I>...>;
    return (entity::template has_one<component<I>> && ...);
}

int main()
{
    constexpr bool ok = distinct(std::make_integer_sequence<int, 40>{});
    return ok && ecs::occurrences<int, int, char, int> == 2 ? 0 : 1;
}
