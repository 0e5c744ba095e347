#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

template <std::size_t N>
struct Column;

template <std::size_t... I>
bool many(std::index_sequence<I...>) {
    return std::is_same_v<orm::outer_joined<orm::row<Column<I>...>>, orm::row<orm::nullable<Column<I>>...>>;
}
static_assert(std::is_same_v<orm::outer_joined<orm::row<>>, orm::row<>>);
static_assert(std::is_same_v<orm::outer_joined<orm::row<void, const int&>>,
                             orm::row<orm::nullable<void>, orm::nullable<const int&>>>);

int main() { return many(std::make_index_sequence<300>{}) ? 0 : 1; }
