#include "lib.hpp"
#include <utility>
using namespace ecs;

struct opaque;
static_assert(slot_of<int, archetype<>> == no_slot);
static_assert(slot_of<int, int> == no_slot);
static_assert(slot_of<int, archetype<int>> == 0);
static_assert(slot_of<int, archetype<char, int, int>> == 1);
static_assert(slot_of<int, archetype<const int, int&, int[1]>> == no_slot);
static_assert(slot_of<const int, archetype<int, const int>> == 1);
static_assert(slot_of<void, archetype<opaque, int(), void>> == 2);

template <int> struct tag;
template <int... I> archetype<tag<I>...> make(std::integer_sequence<int, I...>);
using wide = decltype(make(std::make_integer_sequence<int, 300>{}));
static_assert(slot_of<tag<299>, wide> == 299);

int main() { return 0; }
