#include "lib.hpp"
#include <utility>

template <int> struct part {};

template <int... Is>
constexpr int matches(std::integer_sequence<int, Is...>) {
    using entity = ecs::archetype<part<Is>...>;
    return (int(ecs::has_component<entity, part<2 * Is>>) + ...);
}

int main() { return matches(std::make_integer_sequence<int, 60>{}) == 30 ? 0 : 1; }
