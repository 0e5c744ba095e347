#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

template <std::size_t> struct c;
template <std::size_t... I>
constexpr std::size_t last(std::index_sequence<I...>) { return ecs::index_of<c<299>, c<I>...>; }
static_assert(ecs::index_of<int> == 0);
static_assert(ecs::index_of<int, const int, void, int, int> == 2);
static_assert(!ecs::world<char, long>::knows<int>());
static_assert(last(std::make_index_sequence<300>{}) == 299);

int main() {}
