#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

template <std::size_t Power>
struct metre {};

template <std::size_t S, std::size_t... I>
bool one(std::index_sequence<I...>) {
    return units::addable<metre<S + 0 * I>...> && !units::addable<metre<S + I / 59>...>;
}

template <std::size_t... S>
bool every(std::index_sequence<S...>) {
    return (one<S>(std::make_index_sequence<60>{}) && ...);
}

int main() { return every(std::make_index_sequence<30>{}) ? 0 : 1; }
