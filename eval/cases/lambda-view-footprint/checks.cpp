#include "view.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

using nd::footprint;
using nd::view;

static_assert(footprint(view<float, int, 2>{nullptr, {{3, 5}}}, 4) == 4 * 4 * 8);
static_assert(footprint(view<double, int, 3>{nullptr, {{8, 16, 1}}}, 8) == 8 * 8 * 16 * 8);
static_assert(footprint(view<const short, long, 1>{nullptr, {{7}}}, 1L) == 14);
static_assert(footprint(view<char, unsigned, 2>{nullptr, {{0, 9}}}, 4u) == 0);

// Neither a padded extent nor the product is cut down to the index type.
static_assert(footprint(view<char, unsigned char, 1>{nullptr, {{250}}}, static_cast<unsigned char>(16)) == 256);
static_assert(footprint(view<char, short, 1>{nullptr, {{32767}}}, short(2)) == 32768);
static_assert(footprint(view<char, int, 2>{nullptr, {{1 << 20, 1 << 20}}}, 2) == 1ull << 40);
static_assert(footprint(view<char, long long, 1>{nullptr, {{(1ll << 40) + 1}}}, 2ll) == (1ull << 40) + 2);

using plane = view<float, int, 2>;
static_assert(std::is_same_v<decltype(footprint(std::declval<plane>(), 1)), std::size_t>);
static_assert(noexcept(footprint(std::declval<plane>(), 1)));

template <class V, class = void>
constexpr bool measurable = false;
template <class V>
constexpr bool measurable<V, std::void_t<decltype(footprint(std::declval<V>(), 1))>> = true;
struct opaque;
static_assert(measurable<plane>);
static_assert(!measurable<view<void, int, 2>>);
static_assert(!measurable<view<opaque, int, 2>>);
static_assert(!measurable<int>);

constexpr nd::extents<int, 3> three{{1, 2, 3}};
static_assert(nd::reduce(three, 9, [](int a, int n) { return a * 10 + n; }) == 9123);
static_assert(nd::map(three, [](int n) { return n * 0.5; }).n[2] == 1.5);

#ifdef MUST_FAIL_SCALAR_VIEW
std::size_t scalar(const view<int, int, 0>& v) { return footprint(v, 4); }
#endif
