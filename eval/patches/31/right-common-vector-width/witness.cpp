#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

template <std::size_t... I> std::size_t run(std::index_sequence<I...>) { return simd::vector_width<(I * 16)...>(); }
static_assert(simd::vector_width<0>() == 0 && simd::vector_width<7>() == 7 && simd::vector_width<12, 0, 18>() == 6);
static_assert(noexcept(simd::vector_width<1, 2>()));
int main() { return run(std::make_index_sequence<300>{}) != 16; }
