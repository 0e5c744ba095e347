#include "lib.hpp"
#include <cstddef>
#include <type_traits>
#include <utility>

template <unsigned... W>
constexpr bool all(std::integer_sequence<unsigned, W...>) { return ((simd::identity_t<W>::width == W) && ...); }

int main() { return all(std::make_integer_sequence<unsigned, 65>{}) ? 0 : 1; }
