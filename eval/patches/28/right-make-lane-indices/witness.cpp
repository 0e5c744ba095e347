#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

static_assert(std::is_same_v<simd::make_lanes_t<0>, simd::lanes<>>);
static_assert(std::is_same_v<simd::make_lanes_t<3>, simd::lanes<0, 1, 2>>);
template <std::size_t... I>
bool big(std::index_sequence<I...>) { return std::is_same_v<simd::make_lanes_t<300>, simd::lanes<I...>>; }
int main() { return !big(std::make_index_sequence<300>{}); }
