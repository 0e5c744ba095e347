#include "lib.hpp"
#include <utility>

template <std::size_t Id>
struct component {};

template <std::size_t Base, std::size_t... Is>
constexpr bool world(std::index_sequence<Is...>)
{
    using entity = ecs::archetype<component<Base + Is>...>;
    return ((ecs::slot_of<component<Base + Is>, entity> == Is) && ...) && !ecs::holds<int>(entity{});
}

int main()
{
    constexpr auto ids = std::make_index_sequence<40>{};
    return world<0>(ids) && world<100>(ids) ? 0 : 1;
}
