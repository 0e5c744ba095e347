#include "lib.hpp"
#include <utility>
using ecs::archetype;
using ecs::slot_of;

struct incomplete;
static_assert(slot_of<int, archetype<>>::value == 0);
static_assert(slot_of<int, archetype<int>>::value == 0);
static_assert(slot_of<int, archetype<char, long>>::value == 2);
static_assert(slot_of<int, archetype<char, int, int>>::value == 1);
static_assert(slot_of<int, archetype<const int, int&, int>>::value == 2);
static_assert(slot_of<void, archetype<incomplete, void>>::value == 1);
static_assert(std::is_base_of_v<std::integral_constant<std::size_t, 1>, slot_of<int, archetype<char, int>>>);

template <std::size_t> struct tag;
template <std::size_t... I>
constexpr std::size_t wide(std::index_sequence<I...>) { return slot_of<tag<280>, archetype<tag<I>...>>::value; }
static_assert(wide(std::make_index_sequence<300>{}) == 280);

int main() { return 0; }
