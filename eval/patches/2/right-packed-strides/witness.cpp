// Edges: rank 0 and 1, an empty axis, sizes past 32 bits, a non-shape, rank 300.
#include "lib.hpp"
#include <type_traits>
using namespace ndtile;

static_assert(std::is_same_v<packed_strides_t<dims<>>, dims<>>);
static_assert(volume_v<dims<>> == 1);
static_assert(std::is_same_v<packed_strides_t<dims<7>>, dims<1>>);
static_assert(std::is_same_v<packed_strides_t<dims<2, 3, 4>>, dims<12, 4, 1>>);
static_assert(std::is_same_v<packed_strides_t<dims<2, 0, 4>>, dims<0, 4, 1>>);
static_assert(volume_v<dims<65536, 65536, 2>> == (std::size_t{1} << 33));

template <class T, class = void>
struct is_shape : std::false_type {};
template <class T>
struct is_shape<T, std::void_t<packed_strides_t<T>>> : std::true_type {};
static_assert(is_shape<dims<1>>::value && !is_shape<int>::value);

template <std::size_t... I>
dims<(I * 0 + 1)...> units(std::index_sequence<I...>);
using wide = decltype(units(std::make_index_sequence<300>{}));
static_assert(std::is_same_v<packed_strides_t<wide>, wide>);

int main() { return 0; }
