#include "lib.hpp"

#include <cstddef>
#include <utility>

#include <array>

template <std::size_t... I>
constexpr bool check(std::index_sequence<I...>)
{
    std::array<std::size_t, sizeof...(I)> cells{{I...}};
    shiftreg::rotate<sizeof...(I)>(cells);
    return cells[0] == 1 && cells[sizeof...(I) - 1] == 0;
}

static_assert(check(std::make_index_sequence<3>{}));
static_assert(check(std::make_index_sequence<12>{}));
static_assert(check(std::make_index_sequence<25>{}));
static_assert(check(std::make_index_sequence<40>{}));

int main() { return 0; }
