#include "lib.hpp"

#include <cstddef>
#include <utility>



template <std::size_t... I>
constexpr bool check(std::index_sequence<I...>)
{
    constexpr std::size_t n = sizeof...(I);
    lz::byte window[2 * n] = {static_cast<lz::byte>(I + 1)...};
    return lz::copy_match<n>(window + n, window) == window + 2 * n && window[2 * n - 1] == n;
}

static_assert(check(std::make_index_sequence<3>{}));
static_assert(check(std::make_index_sequence<12>{}));
static_assert(check(std::make_index_sequence<25>{}));
static_assert(check(std::make_index_sequence<40>{}));

int main() { return 0; }
