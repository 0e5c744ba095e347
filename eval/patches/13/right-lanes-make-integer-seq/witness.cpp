#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

static_assert(std::is_same<simd::identity_shuffle_t<0>, simd::lanes<>>::value, "empty");
static_assert(std::is_same<simd::identity_shuffle_t<1>, simd::lanes<0>>::value, "one");
static_assert(std::is_same<simd::identity_shuffle_t<4>, simd::lanes<0, 1, 2, 3>>::value, "four");

template <unsigned... I>
simd::lanes<I...> expected(std::integer_sequence<unsigned, I...>);
using Wide = decltype(expected(std::make_integer_sequence<unsigned, 300>{}));
static_assert(std::is_same<simd::identity_shuffle_t<300>, Wide>::value, "wide");

int main() { return 0; }
