#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

template <std::size_t>
struct event {};

template <std::size_t S, std::size_t... I>
bool one(std::index_sequence<I...>) {
    using namespace reactive;
    return std::is_same_v<observed_t<inputs<event<S + I>...>>, inputs<observer<event<S + I>>...>>;
}

template <std::size_t... S>
bool every(std::index_sequence<S...>) {
    return (one<S>(std::make_index_sequence<50>{}) && ...);
}

int main() { return every(std::make_index_sequence<30>{}) ? 0 : 1; }
