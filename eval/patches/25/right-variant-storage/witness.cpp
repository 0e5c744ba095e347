// No alternatives, over-aligned alternatives and 300 alternatives get the same storage.
#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

struct alignas(64) line { char c; };
static_assert(var::size_v<> == 1 && var::align_v<> == 1);
static_assert(alignof(var::storage<char, line, int>) == 64);
static_assert(sizeof(var::storage<char[65], line>) == 128);
static_assert(std::is_same_v<decltype(var::size_v<int>), const std::size_t>);

template <std::size_t... I>
constexpr std::size_t many(std::index_sequence<I...>) { return var::size_v<char[I + 1]...>; }
static_assert(many(std::make_index_sequence<300>{}) == 300);

int main() {}
