// A wide table, of 300 columns, has a cell type.
#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

template <std::size_t... I>
constexpr bool wide(std::index_sequence<I...>)
{
    return std::is_same_v<typename col::cell_type<std::conditional_t<I == 150, double, int>...>::type, double>;
}

int main() { return wide(std::make_index_sequence<300>{}) ? 0 : 1; }
