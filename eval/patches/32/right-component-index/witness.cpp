#include "lib.hpp"
#include <utility>

struct opaque;
template <int> struct component;
static_assert(ecs::column_of<int, ecs::archetype<>>::value == 0);
static_assert(ecs::column_of<int, ecs::archetype<const int, int&, int, int>>::value == 2);
static_assert(ecs::column_of<char, ecs::archetype<void, opaque>>::value == 2);

template <int... I>
std::size_t late(std::integer_sequence<int, I...>) {
    return ecs::column_of<component<290>, ecs::archetype<component<I>...>>::value;
}
int main() { return late(std::make_integer_sequence<int, 300>{}) == 290 ? 0 : 1; }
