#include "lib.hpp"
#include <utility>

template <std::size_t> struct component {};

template <std::size_t... I>
constexpr bool check(std::index_sequence<I...>) {
    using entity = ecs::archetype<component<I>...>;
    return ((ecs::slot_of<component<I>, entity>::value == I) && ...);
}

int main() { return check(std::make_index_sequence<48>{}) ? 0 : 1; }
