#include "lib.hpp"
#include <utility>

template <std::size_t> struct component {};

template <std::size_t... I>
constexpr bool indexed(std::index_sequence<I...>) {
    using world = ecs::archetype<component<I>...>;
    return ((ecs::slot_of<component<I>, world> == I) && ...);
}

int main() { return indexed(std::make_index_sequence<72>{}) ? 0 : 1; }
