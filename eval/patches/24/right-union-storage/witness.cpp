// No types, over-aligned types and 300 types give the right storage.
#include "lib.hpp"

struct alignas(32) wide { char c; };
static_assert(sizeof(box::storage<>) == 1);
static_assert(box::storage<char[40], wide>::size == 40 && alignof(box::storage<char[40], wide>) == 32);
template <std::size_t... I>
constexpr std::size_t many(std::index_sequence<I...>) { return box::storage<char[I + 1]...>::size; }
int main() { return many(std::make_index_sequence<300>{}) == 300 ? 0 : 1; }
