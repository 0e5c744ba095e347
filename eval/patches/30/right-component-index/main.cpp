#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

template <std::size_t> struct component {};
template <std::size_t... I>
constexpr bool run(std::index_sequence<I...>) {
    using w = ecs::world<component<I>...>;
    return ((w::template id<component<I>>() == I) && ...);
}

int main() { return run(std::make_index_sequence<50>{}) ? 0 : 1; }
