#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

template <std::size_t N>
struct Part;

template <std::size_t... I>
bool many(std::index_sequence<I...>) {
    using A = ecs::archetype<Part<I>...>;
    return ecs::has_component<Part<299>, A>::value && !ecs::has_component<void, A>::value;
}
static_assert(std::is_base_of_v<std::false_type, ecs::has_component<int, ecs::archetype<>>>);
static_assert(std::is_base_of_v<std::true_type, ecs::has_component<int, ecs::archetype<int, int>>>);
static_assert(!ecs::has_component<int, ecs::archetype<const int, int&>>::value);

int main() { return many(std::make_index_sequence<300>{}) ? 0 : 1; }
