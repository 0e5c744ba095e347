#include "lib.hpp"
#include <type_traits>

using nd::dims;
using nd::row_major;
static_assert(std::is_same_v<row_major<dims<>>::strides, dims<>>);
static_assert(row_major<dims<>>::elements == 1);
static_assert(std::is_same_v<row_major<dims<7>>::strides, dims<1>>);
static_assert(std::is_same_v<row_major<dims<2, 3, 4>>::strides, dims<12, 4, 1>>);
static_assert(row_major<dims<2, 3, 4>>::elements == 24);
static_assert(std::is_same_v<row_major<dims<2, 0, 4>>::strides, dims<0, 4, 1>>);
static_assert(row_major<dims<2, 0, 4>>::elements == 0);
static_assert(row_major<dims<~std::size_t{0}, ~std::size_t{0}>>::elements == 1);

int main() { return 0; }
