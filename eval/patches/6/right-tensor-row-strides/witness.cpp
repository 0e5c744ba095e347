#include "lib.hpp"
#include <type_traits>

using namespace tensor;

static_assert(RowMajor<>::elements == 1);
static_assert(std::is_same_v<strides_t<>, Dims<>>);
static_assert(std::is_same_v<strides_t<9>, Dims<1>>);
static_assert(std::is_same_v<strides_t<2, 3, 4>, Dims<12, 4, 1>>);
static_assert(std::is_same_v<strides_t<5, 0, 4>, Dims<0, 4, 1>>);
static_assert(RowMajor<5, 0, 4>::elements == 0);
static_assert(RowMajor<2, ~std::size_t{0}>::elements == ~std::size_t{1});  // wraps

template <std::size_t... I>
constexpr bool deep(std::index_sequence<I...>) {
  return std::is_same_v<strides_t<(I * 0 + 1)..., 7>, Dims<(I * 0 + 7)..., 1>>;
}
static_assert(deep(std::make_index_sequence<280>{}));

int main() { return RowMajor<2, 3, 4>::elements == 24 ? 0 : 1; }
