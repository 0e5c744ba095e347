#include "lib.hpp"
#include <type_traits>

using ndshape::dims;

template <class Extents, class Strides, std::size_t Elements>
constexpr bool is = std::is_same_v<typename ndshape::row_major<Extents>::strides, Strides> &&
                    ndshape::row_major<Extents>::elements == Elements;

constexpr std::size_t top = ~std::size_t{0};

static_assert(is<dims<>, dims<>, 1>);
static_assert(is<dims<7>, dims<1>, 7>);
static_assert(is<dims<0>, dims<1>, 0>);
static_assert(is<dims<2, 3, 4>, dims<12, 4, 1>, 24>);
static_assert(is<dims<2, 0, 4>, dims<0, 4, 1>, 0>);
static_assert(is<dims<5, top, top>, dims<1, top, 1>, 5>); // wraps
static_assert(std::is_same_v<decltype(ndshape::row_major<dims<2>>::elements), const std::size_t>);
static_assert(std::is_empty_v<ndshape::row_major<dims<2, 2>>>);

int main() { return 0; }
