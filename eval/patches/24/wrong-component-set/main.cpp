#include "lib.hpp"

template <std::size_t> struct part;
template <std::size_t... I>
constexpr bool check(std::index_sequence<I...>) {
    using a = ecs::archetype<part<I>...>;
    return (ecs::has_component<part<I>, a> && ...) && !ecs::has_component<int, a>;
}
int main() { return check(std::make_index_sequence<70>{}) ? 0 : 1; }
