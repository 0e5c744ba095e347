#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

template <std::size_t S, std::size_t... I>
bool one(std::index_sequence<I...>) {
    constexpr auto chain = &firewall::admits<&firewall::block<static_cast<int>(S + I)>...>;
    return chain(8080) && !chain(static_cast<int>(S + 7));
}

template <std::size_t... S>
bool every(std::index_sequence<S...>) {
    return (one<S>(std::make_index_sequence<50>{}) && ...);
}

int main() { return every(std::make_index_sequence<30>{}) ? 0 : 1; }
