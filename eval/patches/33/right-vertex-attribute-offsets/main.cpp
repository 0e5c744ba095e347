#include "lib.hpp"

#include <cstddef>
#include <utility>

#include <type_traits>

template <std::size_t... I>
bool check(std::index_sequence<I...>) {
    return std::is_same_v<typename gfx::attribute_offsets<(4 * (I + 1))...>::type,
                          std::index_sequence<(2 * I * (I + 1))...>>;
}

template <std::size_t... N>
bool check_sizes(std::index_sequence<N...>) {
    return (check(std::make_index_sequence<N + 2>{}) && ...);
}

int main() { return check_sizes(std::make_index_sequence<48>{}) ? 0 : 1; }
