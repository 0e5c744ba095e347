#include "lib.hpp"
#include <cstddef>
#include <type_traits>
#include <utility>

template <std::size_t> struct part;
template <std::size_t... I> constexpr std::size_t run(std::index_sequence<I...>) {
    return ecs::component_index<part<299>, part<I>...>::value;
}
static_assert(ecs::component_index<int>::value == 0);
static_assert(ecs::component_index<int, const int, int, int>::value == 1);
static_assert(ecs::component_index<void, int&, int()>::value == 2);
int main() { return run(std::make_index_sequence<300>{}) == 299 ? 0 : 1; }
