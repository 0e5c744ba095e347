#include "lib.hpp"
#include <cstddef>
#include <type_traits>
#include <utility>

template <int> struct Component {};

template <int... I>
bool all(std::integer_sequence<int, I...>) {
    using World = ecs::Archetype<Component<I>...>;
    return ((ecs::slot_of<Component<I>>(World{}) == I) && ...);
}

int main() { return all(std::make_integer_sequence<int, 48>{}) ? 0 : 1; }
