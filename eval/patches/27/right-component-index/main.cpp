#include "lib.hpp"
#include <cstddef>
#include <type_traits>
#include <utility>

template <std::size_t> struct part;
template <std::size_t... I> constexpr bool run(std::index_sequence<I...>) {
    using world = ecs::registry<part<I>...>;
    return ((world::template id<part<I>> == I) && ...);
}
int main() { return run(std::make_index_sequence<40>{}) ? 0 : 1; }
