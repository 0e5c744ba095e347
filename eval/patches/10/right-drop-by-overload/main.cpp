#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

template <std::size_t>
struct word {};

template <std::size_t S, std::size_t... I>
bool one(std::index_sequence<I...>) {
    return std::is_same_v<forth::pop_t<78, forth::stack<word<S + I>...>>, forth::stack<word<S + 78>, word<S + 79>>>;
}

template <std::size_t... S>
bool every(std::index_sequence<S...>) {
    return (one<S>(std::make_index_sequence<80>{}) && ...);
}

int main() { return every(std::make_index_sequence<40>{}) ? 0 : 1; }
