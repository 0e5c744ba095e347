#include "lib.hpp"
#include <cstddef>
#include <type_traits>
#include <utility>

using ecs::absent;
using ecs::Archetype;
using ecs::slot_of;
struct Incomplete;
template <int> struct C {};
static_assert(slot_of<int>(Archetype<>{}) == absent);
static_assert(slot_of<int>(Archetype<int>{}) == 0);
static_assert(slot_of<int>(Archetype<char, int, int>{}) == 1);
static_assert(slot_of<int>(Archetype<const int, int&>{}) == absent);
static_assert(slot_of<void>(Archetype<Incomplete, int[], void>{}) == 2);
static_assert(noexcept(slot_of<int>(Archetype<char>{})));

template <int... I>
std::ptrdiff_t large(std::integer_sequence<int, I...>) { return slot_of<C<279>>(Archetype<C<I>...>{}); }

int main() { return large(std::make_integer_sequence<int, 280>{}) == 279 ? 0 : 1; }
