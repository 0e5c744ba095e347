#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

using ecs::archetype;
using ecs::has_component;
struct Incomplete;

static_assert(!has_component<int, archetype<>>);
static_assert(!has_component<int, int>);
static_assert(has_component<int, archetype<int>>);
static_assert(has_component<int, archetype<int, int, int>>);
static_assert(!has_component<int, archetype<const int, int&, archetype<int>>>);
static_assert(has_component<void, archetype<Incomplete, void>>);
static_assert(has_component<Incomplete, archetype<Incomplete, void>>);
static_assert(std::is_same_v<decltype(has_component<int, archetype<int>>), const bool>);

template <std::size_t... I>
archetype<char[I + 1]...> wide(std::index_sequence<I...>);
using Wide = decltype(wide(std::make_index_sequence<270>{}));
static_assert(has_component<char[270], Wide>);
static_assert(!has_component<char[271], Wide>);

int main() { return 0; }
