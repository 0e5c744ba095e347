#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

template <std::size_t Table, std::size_t N>
struct field {};

template <std::size_t S, std::size_t... I>
bool one(std::index_sequence<I...>) {
    using record = sql::row<field<S, I>...>;
    return (std::is_same_v<sql::column_t<I, record>, field<S, I>> && ...);
}

template <std::size_t... S>
bool every(std::index_sequence<S...>) {
    return (one<S>(std::make_index_sequence<50>{}) && ...);
}

int main() { return every(std::make_index_sequence<4>{}) ? 0 : 1; }
