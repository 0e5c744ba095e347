#include <type_traits>

#include "block_walk.hpp"

struct dim3 { unsigned x, y, z; };
extern "C" int hipLaunchKernel(const void*, dim3, dim3, void**, unsigned long, void*);

using tile::block_walk;
using tile::num;
template <class W, int Step, int Row, int Col>
constexpr bool at = std::is_same_v<decltype(W::origin(num<Step>{})), tile::point<Row, Col>>;

using even = block_walk<3, 6, 2>;
static_assert(even::steps == 9 && even::per_row == 3 && even::width == 2);
static_assert(at<even, 0, 0, 0> && at<even, 2, 0, 4> && at<even, 3, 1, 4> && at<even, 4, 1, 2>);
static_assert(at<even, 5, 1, 0> && at<even, 6, 2, 0> && at<even, 8, 2, 4>);

using raster = block_walk<2, 6, 2, false>;
static_assert(at<raster, 0, 0, 0> && at<raster, 2, 0, 4> && at<raster, 3, 1, 0> && at<raster, 5, 1, 4>);

// The last access of a row is pulled back inside it, but never before column 0.
using ragged = block_walk<2, 10, 4>;
static_assert(at<ragged, 1, 0, 4> && at<ragged, 2, 0, 6> && at<ragged, 3, 1, 6> && at<ragged, 4, 1, 4> && at<ragged, 5, 1, 0>);
static_assert(at<block_walk<2, 3, 4>, 0, 0, 0> && at<block_walk<2, 3, 4>, 1, 1, 0>);
static_assert(at<block_walk<1, 1, 1>, 0, 0, 0>);

using wide = block_walk<2, 16, 8>;
#ifdef __HIP_DEVICE_COMPILE__
static_assert(wide::steps == 8 && at<wide, 1, 0, 4> && at<wide, 4, 1, 12> && at<wide, 6, 1, 4>);
#else
static_assert(wide::steps == 4 && at<wide, 1, 0, 8> && at<wide, 2, 1, 8> && at<wide, 3, 1, 0>);
#endif

static_assert(noexcept(even::origin(num<0>{})));
static_assert(even::origin(num<4>{}).col == 2);
static_assert(std::is_same_v<decltype(num<7>{} % num<4>{} + num<1>{}), num<4>>);

TILE_KERNEL void on_device(int* out) { *out = even::origin(num<7>{}).col; }

#ifdef MUST_FAIL_PAST_THE_END
auto bad = even::origin(num<9>{});
#endif
#ifdef MUST_FAIL_NEGATIVE_STEP
auto bad = even::origin(num<-1>{});
#endif
