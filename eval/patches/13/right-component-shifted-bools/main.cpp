#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

template <std::size_t>
struct Part {};

template <std::size_t... I>
constexpr bool world(std::index_sequence<I...>) {
    using Entity = ecs::archetype<Part<I>...>;
    return (ecs::has_component<Part<I>, Entity> && ...) && !ecs::has_component<int, Entity>;
}

static_assert(world(std::make_index_sequence<48>{}));

int main() { return 0; }
