#include "lib.hpp"
#include <cstddef>
#include <type_traits>
#include <utility>

template <std::size_t... I> constexpr bool run(std::index_sequence<I...>) {
    return grid::element_count<(I % 16 == 0 ? 2 : 1)...>::value == 1024 &&
           grid::element_count<(I % 16 == 0 ? 2 : 1)..., grid::dynamic>::value == grid::dynamic;
}
int main() { return run(std::make_index_sequence<160>{}) ? 0 : 1; }
