#include "lib.hpp"

#include <cstddef>
#include <utility>

template <std::size_t I> using branch = std::conditional_t<I % 2 == 0, int, long>;

template <std::size_t... I>
constexpr bool check(std::index_sequence<I...>)
{
    return std::is_same<choice::result_t<branch<I>..., double>, double>::value;
}

static_assert(check(std::make_index_sequence<3>{}));
static_assert(check(std::make_index_sequence<12>{}));
static_assert(check(std::make_index_sequence<25>{}));
static_assert(check(std::make_index_sequence<40>{}));

int main() { return 0; }
