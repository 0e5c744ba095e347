#include "lib.hpp"
#include <cstddef>
#include <type_traits>
#include <utility>

template <std::size_t> struct comp {};
template <std::size_t... I> bool run(std::index_sequence<I...>) {
  using A = ecs::archetype<comp<I % 10>...>;
  return ecs::occurrences<comp<0>, A> == 16 && ecs::has_component<A, comp<9>> &&
         !ecs::has_component<A, int> && !ecs::has_unique_component<A, comp<3>>;
}
int main() { return !run(std::make_index_sequence<160>{}); }
