#include "lib.hpp"
#include <type_traits>

static_assert(std::is_same_v<flash::offsets<8>::type, flash::table<>>);
static_assert(std::is_same_v<flash::offsets<8, 1, 0, 5, 2>::type, flash::table<8, 9, 9, 14>>);
static_assert(std::is_same_v<flash::offsets<2, ~std::size_t{0}, 1>::type, flash::table<2, 1>>);

template <std::size_t... I>
bool many(std::index_sequence<I...>) {
    return std::is_same_v<typename flash::offsets<0, (I * 0 + 2)...>::type, flash::table<(2 * I)...>>;
}
int main() { return many(std::make_index_sequence<300>{}) ? 0 : 1; }
