#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

using namespace audio;
static_assert(std::is_same_v<layout<0>, channels<>>);
static_assert(std::is_same_v<layout<1>, channels<0>>);
static_assert(std::is_same_v<layout<5>, channels<0, 1, 2, 3, 4>>);

template <std::size_t... I>
channels<I...> expected(std::index_sequence<I...>);
static_assert(std::is_same_v<layout<300>, decltype(expected(std::make_index_sequence<300>{}))>);

int main() { return layout<2>::count == 2 ? 0 : 1; }
