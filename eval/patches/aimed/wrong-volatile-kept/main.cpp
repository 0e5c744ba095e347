#include "lib.hpp"

#include <cstddef>
#include <utility>

template <std::size_t I> struct word {};

template <std::size_t... I>
constexpr bool check(std::index_sequence<I...>)
{
    using b = mmio::bus<word<I>...>;
    return mmio::carries<const word<2>, b>::value && !mmio::carries<int, b>::value;
}

static_assert(check(std::make_index_sequence<3>{}));
static_assert(check(std::make_index_sequence<12>{}));
static_assert(check(std::make_index_sequence<25>{}));
static_assert(check(std::make_index_sequence<40>{}));

int main() { return 0; }
