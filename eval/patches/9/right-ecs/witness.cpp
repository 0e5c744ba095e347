#include "lib.hpp"
using ecs::Archetype;
using ecs::column_of;
struct Opaque;
static_assert(column_of<int, Archetype<>>::value == 0);
static_assert(column_of<int, Archetype<char, long>>::value == 2);
static_assert(column_of<int, Archetype<char, int, int>>::value == 1);
static_assert(column_of<int, Archetype<const int, int&, int>>::value == 2);
static_assert(column_of<Opaque, Archetype<void, int[], int(), Opaque>>::value == 3);
static_assert(std::is_base_of_v<std::integral_constant<std::size_t, 1>,
                                column_of<void, Archetype<int, void>>>);
int main() { return column_of<char, Archetype<char>>{}() == 0 ? 0 : 1; }
