#include "lib.hpp"

#include <cstddef>
#include <utility>



template <std::size_t... I>
constexpr bool check(std::index_sequence<I...>)
{
    using all = keymap::keys<static_cast<int>(I)...>;
    return keymap::bindings<2, all> == 1 && keymap::bindings<99, all> == 0;
}

static_assert(check(std::make_index_sequence<3>{}));
static_assert(check(std::make_index_sequence<12>{}));
static_assert(check(std::make_index_sequence<25>{}));
static_assert(check(std::make_index_sequence<40>{}));

int main() { return 0; }
