// Duplicates, qualifiers, absent types and 300 components give the same slots.
#include "lib.hpp"
#include <utility>

struct opaque;
template <std::size_t> struct c;
template <std::size_t... I> ecs::archetype<c<I>...> make(std::index_sequence<I...>);

static_assert(ecs::slot_of<int, ecs::archetype<>>::value == -1);
static_assert(ecs::slot_of<int, ecs::archetype<const int, opaque, int, int>>::value == 2);
static_assert(ecs::slot_of<void, ecs::archetype<int&, opaque>>::value == -1);
static_assert(ecs::slot_of<c<299>, decltype(make(std::make_index_sequence<300>{}))>::value == 299);

int main() {}
