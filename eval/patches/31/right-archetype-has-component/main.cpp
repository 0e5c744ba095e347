#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

template <std::size_t> struct part;
template <std::size_t... I> int run(std::index_sequence<I...>) {
    using A = ecs::archetype<part<I>...>;
    return (int(ecs::has_component_v<part<2 * I>, A>) + ...);
}
int main() { return run(std::make_index_sequence<40>{}) != 20; }
