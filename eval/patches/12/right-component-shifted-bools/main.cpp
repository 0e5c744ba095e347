#include "lib.hpp"
#include <cstddef>
#include <type_traits>
#include <utility>

template <std::size_t> struct part {};
template <std::size_t... I>
constexpr bool world(std::index_sequence<I...>) {
    using entity = ecs::archetype<part<I>...>;
    return (entity::template has<part<I>>() && ...) && !entity::template has<int>();
}
int main() { return world(std::make_index_sequence<48>{}) ? 0 : 1; }
