// Edges: a scalar, one axis, empty axes, more than 32 bits, rank 300.
#include "lib.hpp"
#include <type_traits>
using namespace tinygraph;

static_assert(std::is_same_v<contiguous_t<shape<>>, strides<>>);
static_assert(contiguous<shape<>>::elements == 1);
static_assert(std::is_same_v<contiguous_t<shape<7>>, strides<1>>);
static_assert(std::is_same_v<contiguous_t<shape<2, 3, 4>>, strides<12, 4, 1>>);
static_assert(std::is_same_v<contiguous_t<shape<2, 0, 4>>, strides<0, 4, 1>>);
static_assert(contiguous<shape<2, 0, 4>>::elements == 0);
static_assert(std::is_same_v<contiguous_t<shape<2, 65536, 65536>>, strides<(1ULL << 32), 65536, 1>>);

template <std::size_t... I> shape<(I * 0 + 1)..., 3> tall(std::index_sequence<I...>);
template <std::size_t... I> strides<(I * 0 + 3)..., 1> tall_strides(std::index_sequence<I...>);
using axes = std::make_index_sequence<299>;
static_assert(std::is_same_v<contiguous_t<decltype(tall(axes{}))>, decltype(tall_strides(axes{}))>);

int main() { return contiguous<shape<2, 3, 4>>::elements == 24 ? 0 : 1; }
