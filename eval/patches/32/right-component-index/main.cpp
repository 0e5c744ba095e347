#include "lib.hpp"
#include <utility>

template <int> struct component {};

template <int K, int... I>
constexpr bool world(std::integer_sequence<int, I...>) {
    using A = ecs::archetype<component<I>..., component<100 + K>>;
    return ecs::column_of<component<29>, A>::value == 29 && ecs::column_of<component<20>, A>::value == 20;
}
template <int... K>
constexpr bool all(std::integer_sequence<int, K...>) {
    return (world<K>(std::make_integer_sequence<int, 30>{}) && ...);
}
int main() { return all(std::make_integer_sequence<int, 40>{}) ? 0 : 1; }
