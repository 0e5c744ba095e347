#include "lib.hpp"

#include <cstddef>
#include <utility>

template <std::size_t I> struct effect : host::plugin {};

template <std::size_t... I>
constexpr bool check(std::index_sequence<I...>)
{
    return host::plugin_count<int, effect<I>...>::value == sizeof...(I);
}

static_assert(check(std::make_index_sequence<3>{}));
static_assert(check(std::make_index_sequence<12>{}));
static_assert(check(std::make_index_sequence<25>{}));
static_assert(check(std::make_index_sequence<40>{}));

int main() { return 0; }
