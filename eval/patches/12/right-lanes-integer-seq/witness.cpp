#include "lib.hpp"
#include <cstddef>
#include <type_traits>
#include <utility>

static_assert(std::is_same_v<simd::identity_shuffle<0>, simd::shuffle<>>);
static_assert(std::is_same_v<simd::identity_shuffle<1>, simd::shuffle<0>>);
static_assert(std::is_same_v<simd::identity_shuffle<4>, simd::shuffle<0, 1, 2, 3>>);
template <unsigned... I> simd::shuffle<I...> expected(std::integer_sequence<unsigned, I...>);
static_assert(std::is_same_v<simd::identity_shuffle<300>,
                             decltype(expected(std::make_integer_sequence<unsigned, 300>{}))>);
int main() { return 0; }
