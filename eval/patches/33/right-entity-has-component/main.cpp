#include "lib.hpp"

#include <cstddef>
#include <utility>

template <std::size_t N>
struct Part {};
struct Frozen {};

template <std::size_t... I>
bool check(std::index_sequence<I...>) {
    using A = ecs::archetype<Part<I>...>;
    return ecs::has_component<Part<1>, A>::value && !ecs::has_component<Frozen, A>::value;
}

template <std::size_t... N>
bool check_sizes(std::index_sequence<N...>) {
    return (check(std::make_index_sequence<N + 2>{}) && ...);
}

int main() { return check_sizes(std::make_index_sequence<48>{}) ? 0 : 1; }
