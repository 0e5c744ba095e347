#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

template <std::size_t>
struct Field {};

template <std::size_t... I>
constexpr bool schema(std::index_sequence<I...>) {
    using Row = orm::row<Field<I>...>;
    return (std::is_same_v<orm::column_t<I, Row>, Field<I>> && ...);
}

static_assert(schema(std::make_index_sequence<40>{}));
static_assert(schema(std::make_index_sequence<64>{}));

int main() { return 0; }
