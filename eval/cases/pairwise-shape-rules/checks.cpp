#include "shape_ops.hpp"

#include <type_traits>

using shp::dims;

template <class A, class B>
using broadcast_t = decltype(shp::broadcast(A{}, B{}));
template <class A, class B>
using grid_t = decltype(shp::tile_grid(A{}, B{}));

static_assert(std::is_same_v<broadcast_t<dims<4, 1, 3, 1>, dims<1, 5, 3, 1>>, dims<4, 5, 3, 1>>);
static_assert(std::is_same_v<broadcast_t<dims<0, 1>, dims<1, 0>>, dims<0, 0>>);
static_assert(std::is_same_v<broadcast_t<dims<-1, 1>, dims<1, -1>>, dims<-1, -1>>);
static_assert(std::is_same_v<broadcast_t<dims<(1L << 40)>, dims<1>>, dims<(1L << 40)>>);
static_assert(std::is_same_v<broadcast_t<dims<>, dims<>>, dims<>>);

static_assert(std::is_same_v<grid_t<dims<8, 9, 1, 0>, dims<4, 4, 16, 2>>, dims<2, 3, 1, 0>>);
static_assert(std::is_same_v<grid_t<dims<__LONG_MAX__>, dims<2>>, dims<__LONG_MAX__ / 2 + 1>>);
static_assert(std::is_same_v<grid_t<dims<>, dims<>>, dims<>>);
static_assert(shp::tile_grid(dims<5, 6>{}, dims<2, 2>{}).rank == 2);

static_assert(noexcept(shp::broadcast(dims<1>{}, dims<2>{})));
static_assert(noexcept(shp::tile_grid(dims<1>{}, dims<2>{})));

template <class A, class B>
concept broadcasts = requires { typename broadcast_t<A, B>; };
template <class A, class B>
concept tiles = requires { typename grid_t<A, B>; };
struct derived : dims<2> {};
static_assert(broadcasts<dims<2>, dims<2>> && tiles<dims<2>, dims<2>>);
static_assert(!broadcasts<dims<2, 3>, dims<2>> && !broadcasts<dims<>, dims<1>> && !broadcasts<dims<2, 3>, dims<5>>);
static_assert(!tiles<dims<2>, dims<2, 2>> && !tiles<dims<2>, dims<>>);
static_assert(!broadcasts<int, dims<2>> && !broadcasts<derived, dims<2>> && !tiles<dims<2>, long>);

#ifdef MUST_FAIL_EXTENTS_DIFFER
using differ = broadcast_t<dims<1, 2, 4>, dims<3, 3, 4>>;
#endif
#ifdef MUST_FAIL_EVEN_WHEN_PROBED
constexpr bool probed = broadcasts<dims<2>, dims<3>>;
#endif
#ifdef MUST_FAIL_NEGATIVE_TILE
using negative = grid_t<dims<8, 8>, dims<2, -2>>;
#endif
#ifdef MUST_FAIL_NEGATIVE_EXTENT
using negative = grid_t<dims<-8>, dims<2>>;
#endif
