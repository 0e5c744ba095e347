#include "lib.hpp"
#include <cstddef>
#include <type_traits>
#include <utility>

template <std::size_t> struct comp;
template <std::size_t... I> std::size_t run(std::index_sequence<I...>) {
  return ecs::occurrences<comp<1>, ecs::archetype<comp<I % 3>...>>;
}
static_assert(ecs::occurrences<int, ecs::archetype<>> == 0 && ecs::occurrences<int, int> == 0);
static_assert(ecs::occurrences<int, ecs::archetype<const int, int, int&, void, int>> == 2);
int main() { return run(std::make_index_sequence<300>{}) != 100; }
