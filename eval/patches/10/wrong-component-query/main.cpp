#include "lib.hpp"
#include <utility>
template <int> struct part {};
template <int... I>
constexpr bool query(std::integer_sequence<int, I...>) {
    using entity = ecs::archetype<part<I>...>;
    return ecs::matches<entity, part<I>...> && !ecs::has<int, entity>;
}
static_assert(query(std::make_integer_sequence<int, 32>{}));
int main() { return 0; }
