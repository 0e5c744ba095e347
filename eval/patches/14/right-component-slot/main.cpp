#include "lib.hpp"
#include <utility>

template <int> struct component {};

template <int... I>
constexpr int total(std::integer_sequence<int, I...>) {
    using world = ecs::archetype<component<I>...>;
    return (ecs::slot_of<component<I>, world> + ...);
}

int main() { return total(std::make_integer_sequence<int, 70>{}) == 2415 ? 0 : 1; }
