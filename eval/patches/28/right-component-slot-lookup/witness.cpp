#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

template <std::size_t> struct part;
static_assert(ecs::slot_of<int>(ecs::archetype<>{}) == 0);
static_assert(ecs::slot_of<int>(ecs::archetype<const int, void, int, int>{}) == 2);
static_assert(ecs::slot_of<int>(ecs::archetype<int&, char>{}) == 2);
template <std::size_t... I>
std::size_t big(std::index_sequence<I...>) { return ecs::slot_of<part<299>>(ecs::archetype<part<I>...>{}); }
int main() { return big(std::make_index_sequence<300>{}) != 299; }
