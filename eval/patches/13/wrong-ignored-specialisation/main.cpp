#include "lib.hpp"
#include <utility>

template <int I> struct component { char data[4]; };

template <int... I>
constexpr std::size_t bytes(std::integer_sequence<int, I...>) { return ecs::footprint_v<component<I>...>; }

static_assert(bytes(std::make_integer_sequence<int, 40>{}) == 160);
static_assert(bytes(std::make_integer_sequence<int, 60>{}) == 240);
int main() { return 0; }
