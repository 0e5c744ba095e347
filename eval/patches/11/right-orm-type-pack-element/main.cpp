#include "lib.hpp"
#include <cstddef>
#include <type_traits>
#include <utility>

template <std::size_t> struct Field {};

template <std::size_t... I>
constexpr bool all(std::index_sequence<I...>) {
    using Table = orm::row<Field<I>...>;
    return (std::is_same_v<orm::column_t<I, Table>, Field<I>> && ...);
}

int main() { return all(std::make_index_sequence<64>{}) ? 0 : 1; }
