#include "lib.hpp"
#include <utility>
template <int> struct component {};
template <int... I>
constexpr std::size_t count(std::integer_sequence<int, I...>) {
    return ecs::slots<ecs::bundle<component<I>...>>;
}
static_assert(count(std::make_integer_sequence<int, 64>{}) == 64);
static_assert(count(std::make_integer_sequence<int, 40>{}) == 40);
int main() { return 0; }
