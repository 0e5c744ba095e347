// Empty lists, odd types, repeats and 300 elements reverse as before.
#include "lib.hpp"
#include <type_traits>
#include <utility>

template <std::size_t> struct t;
template <std::size_t... I>
constexpr bool wide(std::index_sequence<I...>)
{
    return std::is_same_v<meta::reverse_t<meta::list<t<I>...>>, meta::list<t<299 - I>...>>;
}

static_assert(std::is_same_v<meta::reverse_t<meta::list<>>, meta::list<>>);
static_assert(std::is_same_v<meta::reverse_t<meta::list<void, const int, int[2], void>>, meta::list<void, int[2], const int, void>>);
static_assert(wide(std::make_index_sequence<300>{}));

int main() {}
