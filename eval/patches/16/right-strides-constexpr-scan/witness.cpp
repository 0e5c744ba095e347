#include "lib.hpp"
#include <type_traits>
using ndview::dims;

template <class Shape> using strides = typename ndview::row_major<Shape>::type;
static_assert(std::is_same_v<strides<dims<>>, dims<>>);
static_assert(std::is_same_v<strides<dims<7>>, dims<1>>);
static_assert(std::is_same_v<strides<dims<2, 3, 4>>, dims<12, 4, 1>>);
static_assert(std::is_same_v<strides<dims<2, 0, 4>>, dims<0, 4, 1>>);
constexpr std::size_t top = ~std::size_t{0};
static_assert(std::is_same_v<strides<dims<2, top, top>>, dims<1, top, 1>>);

template <std::size_t... I> dims<(I * 0 + 1)...> ones(std::index_sequence<I...>);
using wide = decltype(ones(std::make_index_sequence<300>{}));
static_assert(std::is_same_v<strides<wide>, wide>);

int main() { return 0; }
