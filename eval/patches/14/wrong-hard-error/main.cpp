#include "lib.hpp"
#include <utility>
template <std::size_t>
struct part {};
template <std::size_t... I>
constexpr bool check(std::index_sequence<I...>) {
    using A = ecs::archetype<part<I>...>;
    return ((ecs::slot_of<part<I>, A>::value == I) && ...);
}
static_assert(check(std::make_index_sequence<50>{}));
int main() { return 0; }
