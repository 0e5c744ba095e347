#include "lib.hpp"

#include <cstddef>
#include <utility>



template <std::size_t... I>
constexpr bool check(std::index_sequence<I...>)
{
    constexpr std::size_t n = sizeof...(I);
    return linalg::component_sum(linalg::vec<n>{{static_cast<double>(I + 1)...}}) == n * (n + 1) / 2.0;
}

static_assert(check(std::make_index_sequence<3>{}));
static_assert(check(std::make_index_sequence<12>{}));
static_assert(check(std::make_index_sequence<25>{}));
static_assert(check(std::make_index_sequence<40>{}));

int main() { return 0; }
