// Edges: an empty archetype, repeats, const, incomplete and derived types, the base class, a long list.
#include "lib.hpp"
#include <utility>

using namespace hive;
struct Opaque;
struct Body {};
struct Ragdoll : Body {};

static_assert(column_of<int, Archetype<>> == no_column);
static_assert(column_of<int, Archetype<char, int, int>> == 1);
static_assert(column_of<const int, Archetype<char, int>> == 1);
static_assert(column_of<const int, Archetype<const int>> == no_column);
static_assert(column_of<Opaque, Archetype<void, int[3], Opaque>> == 2);
static_assert(column_of<int&, Archetype<int, int&&, int&>> == 2);
static_assert(!stores<Body, Archetype<Ragdoll>>);
static_assert(std::is_base_of_v<std::integral_constant<int, 0>, ColumnOf<Body, Archetype<Body>>>);

template <int> struct Tag;
template <int... I> Archetype<Tag<I>...> wide(std::integer_sequence<int, I...>);
using Wide = decltype(wide(std::make_integer_sequence<int, 270>{}));
static_assert(column_of<Tag<269>, Wide> == 269);

int main() { return ColumnOf<Body, Archetype<int, Body>>{}() == 1 ? 0 : 1; }
