#include "lib.hpp"
#include <cstddef>
#include <type_traits>
#include <utility>

struct alignas(32) wide { char c; };
template <std::size_t... I> std::size_t run(std::index_sequence<I...>) {
  return slot::extent<char[I + 1]...>::size;
}
static_assert(sizeof(slot::storage<>) == 1);
static_assert(slot::extent<char[50], wide&>::size == 50 && slot::extent<char[50], wide&>::align == 32);
int main() { return run(std::make_index_sequence<300>{}) != 300; }
