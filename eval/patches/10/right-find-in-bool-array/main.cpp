#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

template <std::size_t>
struct component {};

template <std::size_t S, std::size_t... I>
bool one(std::index_sequence<I...>) {
    constexpr std::size_t slot = ecs::slot_of<component<S + 10>>(ecs::registry<component<I>...>{});
    return slot == S + 10;
}

template <std::size_t... S>
bool every(std::index_sequence<S...>) {
    return (one<S>(std::make_index_sequence<50>{}) && ...);
}

int main() { return every(std::make_index_sequence<40>{}) ? 0 : 1; }
