#include "lib.hpp"

using namespace ecs;

struct incomplete;
using mixed = archetype<const int, int&, int, void, int, incomplete, int[2]>;

static_assert(slot_of<int, archetype<>> == 0);
static_assert(slot_of<int, archetype<int>> == 0);
static_assert(slot_of<int, archetype<long>> == 1);
static_assert(slot_of<const int, mixed> == 0);
static_assert(slot_of<int&, mixed> == 1);
static_assert(slot_of<int, mixed> == 2);
static_assert(slot_of<void, mixed> == 3);
static_assert(slot_of<incomplete, mixed> == 5);
static_assert(slot_of<int[2], mixed> == 6);
static_assert(slot_of<int*, mixed> == 7);
static_assert(std::is_same_v<decltype(slot_of<int, mixed>), const std::size_t>);

int main() { return holds<void>(mixed{}) && !holds<int>(archetype<>{}) ? 0 : 1; }
