// No columns, zero widths, wrap-around and 300 columns give the same offsets.
#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

template <std::size_t... W>
using off = typename tbl::column_offsets<tbl::sizes<W...>>::type;

constexpr std::size_t big = ~std::size_t{0};
static_assert(std::is_same_v<off<>, tbl::sizes<>>);
static_assert(std::is_same_v<off<4, 0, 2, 9>, tbl::sizes<0, 4, 4, 6>>);
static_assert(std::is_same_v<off<big, 2, 1>, tbl::sizes<0, big, 1>>);

template <std::size_t... I>
constexpr bool many(std::index_sequence<I...>)
{
    return std::is_same_v<off<(I * 0 + 2)...>, tbl::sizes<(2 * I)...>>;
}
static_assert(many(std::make_index_sequence<300>{}));

int main() {}
