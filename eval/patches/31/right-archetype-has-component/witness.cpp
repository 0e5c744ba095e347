#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

template <std::size_t> struct part;
template <std::size_t... I> ecs::archetype<part<I>...> big(std::index_sequence<I...>);
static_assert(ecs::has_component_v<part<299>, decltype(big(std::make_index_sequence<300>{}))>);
static_assert(!ecs::has_component_v<int, ecs::archetype<>> && !ecs::has_component_v<int, int>);
static_assert(!ecs::has_component_v<int, ecs::archetype<const int, int&>>);
static_assert(ecs::has_component_v<void, ecs::archetype<void, int, void>>);
int main() {}
