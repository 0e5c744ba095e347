#include "lib.hpp"

struct Opaque;
using W = ecs::world<const int, int&, int, void, Opaque, int, char[2]>;
static_assert(ecs::slot_of<int, ecs::world<>>::value == -1);
static_assert(ecs::slot_of<const int, W>::value == 0);
static_assert(ecs::slot_of<int, W>::value == 2);
static_assert(ecs::slot_of<void, W>::value == 3);
static_assert(ecs::slot_of<Opaque, W>::value == 4);
static_assert(ecs::slot_of<char[2], W>::value == 6);
static_assert(ecs::slot_of<char*, W>::value == -1);
static_assert(std::is_base_of_v<std::integral_constant<int, 1>, ecs::slot_of<int&, W>>);

int main() { return 0; }
