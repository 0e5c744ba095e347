#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

template <std::size_t... I>
bool many(std::index_sequence<I...>) { return ffi::layout_end<0, char[I + 1]...>::value == 45150; }
static_assert(ffi::layout_end<5>::value == 5);
static_assert(ffi::layout_end<1, short, char, int, char>::value == 13);

int main() { return many(std::make_index_sequence<300>{}) ? 0 : 1; }
