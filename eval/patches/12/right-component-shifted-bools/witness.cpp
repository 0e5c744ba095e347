#include "lib.hpp"
#include <cstddef>
#include <type_traits>
#include <utility>

struct incomplete;
static_assert(!ecs::has_component<int>);
static_assert(ecs::has_component<int, int>);
static_assert(ecs::has_component<int, int, int>);
static_assert(!ecs::has_component<int, const int, int&, long>);
static_assert(ecs::has_component<void, incomplete, void>);
static_assert(ecs::has_component<incomplete, incomplete, char>);
template <std::size_t> struct part;
template <class C, std::size_t... I>
constexpr bool among(std::index_sequence<I...>) { return ecs::has_component<C, part<I>...>; }
static_assert(among<part<299>>(std::make_index_sequence<300>{}));
static_assert(!among<part<300>>(std::make_index_sequence<300>{}));
int main() { return 0; }
