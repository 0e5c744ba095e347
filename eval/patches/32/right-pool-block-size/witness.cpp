#include "lib.hpp"
#include <utility>

static_assert(pool::block_size<> == sizeof(void*));
static_assert(pool::block_size<char> == sizeof(void*));
static_assert(pool::block_size<int, char (&)[40], short> == 40);

template <std::size_t... I>
std::size_t many(std::index_sequence<I...>) { return pool::block_size<char[I + 1]...>; }
int main() { return many(std::make_index_sequence<300>{}) == 300 ? 0 : 1; }
