#include "lib.hpp"

#include <cstddef>
#include <utility>

template <std::size_t I> struct mesh { int id = 0; };
template <std::size_t I> constexpr mesh<I> node{};

template <std::size_t... I>
constexpr bool check(std::index_sequence<I...>)
{
    return scene::is_one_of(&node<2>, node<I>...) && !scene::is_one_of(&node<99>, node<I>...);
}

static_assert(check(std::make_index_sequence<3>{}));
static_assert(check(std::make_index_sequence<12>{}));
static_assert(check(std::make_index_sequence<25>{}));
static_assert(check(std::make_index_sequence<40>{}));

int main() { return 0; }
