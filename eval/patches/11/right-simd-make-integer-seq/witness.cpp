#include "lib.hpp"
#include <cstddef>
#include <type_traits>
#include <utility>

static_assert(std::is_same_v<simd::identity_t<0>, simd::lanes<>>);
static_assert(std::is_same_v<simd::identity_t<1>, simd::lanes<0>>);
static_assert(std::is_same_v<simd::identity<5>::type, simd::lanes<0, 1, 2, 3, 4>>);

template <unsigned... I>
constexpr bool large(std::integer_sequence<unsigned, I...>) {
    return std::is_same_v<simd::identity_t<sizeof...(I)>, simd::lanes<I...>>;
}

int main() { return large(std::make_integer_sequence<unsigned, 300>{}) ? 0 : 1; }
