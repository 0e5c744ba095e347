#include "lib.hpp"

#include <cstddef>
#include <utility>

template <std::size_t I> struct above {
    constexpr bool operator()(std::size_t x) const { return x > I; }
};

template <std::size_t... I>
constexpr bool check(std::index_sequence<I...>)
{
    return rules::passes(std::size_t{100}, above<I>{}...) && !rules::passes(std::size_t{1}, above<I>{}...);
}

static_assert(check(std::make_index_sequence<3>{}));
static_assert(check(std::make_index_sequence<12>{}));
static_assert(check(std::make_index_sequence<25>{}));
static_assert(check(std::make_index_sequence<40>{}));

int main() { return 0; }
