#include "lib.hpp"
#include <type_traits>
#include <utility>

static_assert(std::is_same_v<simd::identity_t<0>, simd::shuffle<>>);
static_assert(std::is_same_v<simd::identity_t<1>, simd::shuffle<0>>);
static_assert(std::is_same_v<simd::identity_t<4>, simd::shuffle<0, 1, 2, 3>>);

template <unsigned... I>
simd::shuffle<I...> expected(std::integer_sequence<unsigned, I...>);
static_assert(std::is_same_v<simd::identity_t<300>, decltype(expected(std::make_integer_sequence<unsigned, 300>{}))>);

int main() { return 0; }
