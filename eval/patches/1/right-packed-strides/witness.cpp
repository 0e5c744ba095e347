// Edges: rank 0 and 1, a zero extent, strides past 32 bits, non-shapes, rank 300.
#include "lib.hpp"
#include <type_traits>

using tensor::dims;
using tensor::packed_strides;
static_assert(std::is_same_v<packed_strides<dims<>>, dims<>>);
static_assert(std::is_same_v<packed_strides<dims<7>>, dims<1>>);
static_assert(std::is_same_v<packed_strides<dims<2, 3, 4>>, dims<12, 4, 1>>);
static_assert(std::is_same_v<packed_strides<dims<2, 0, 4>>, dims<0, 4, 1>>);
static_assert(std::is_same_v<packed_strides<dims<2, 1048576, 1048576>>, dims<1099511627776, 1048576, 1>>);

template <class T>
concept has_strides = requires { typename packed_strides<T>; };
static_assert(has_strides<dims<1>> && !has_strides<int>);

template <std::size_t... I>
dims<(I * 0 + 1)...> ones(std::index_sequence<I...>);
using tall = decltype(ones(std::make_index_sequence<300>{}));
static_assert(std::is_same_v<packed_strides<tall>, tall>);

int main() { return 0; }
