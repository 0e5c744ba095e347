#include <type_traits>

#include "routing.hpp"

using mixer::channels;
template <class In, class Sorted, class Unique, class... F>
constexpr bool gives = std::is_same_v<typename mixer::routing_order<In, F...>::sorted, Sorted> &&
                       std::is_same_v<typename mixer::routing_order<In, F...>::type, Unique>;

struct descending { constexpr bool operator()(int a, int b) const { return a > b; } };
struct by_bank { constexpr bool operator()(int a, int b) const { return a / 10 < b / 10; } };
struct by_bank_or_equal { constexpr bool operator()(int a, int b) const { return a / 10 <= b / 10; } };
struct same_bank { constexpr bool operator()(int a, int b) const { return a / 10 == b / 10; } };
struct near { constexpr bool operator()(int a, int b) const { return b - a <= 1; } };

static_assert(gives<channels<>, channels<>, channels<>>);
static_assert(gives<channels<0>, channels<0>, channels<0>>);
static_assert(gives<channels<2, 1>, channels<1, 2>, channels<1, 2>>);
static_assert(gives<channels<4, 4>, channels<4, 4>, channels<4>>);
static_assert(gives<channels<4, 4, 4, 4>, channels<4, 4, 4, 4>, channels<4>>);
static_assert(gives<channels<3, -1, 0, 3, -7, 0>, channels<-7, -1, 0, 0, 3, 3>, channels<-7, -1, 0, 3>>);
static_assert(gives<channels<2147483647, -2147483647 - 1>, channels<-2147483647 - 1, 2147483647>,
                    channels<-2147483647 - 1, 2147483647>>);
static_assert(gives<channels<1, 5, 3, 5>, channels<5, 5, 3, 1>, channels<5, 3, 1>, descending>);

// Ties keep their order, and only neighbours are merged.
static_assert(gives<channels<25, 13, 21, 11, 13>, channels<13, 11, 13, 25, 21>, channels<13, 11, 13, 25, 21>, by_bank>);
static_assert(gives<channels<25, 13, 21, 11>, channels<11, 13, 21, 25>, channels<11, 13, 21, 25>, by_bank_or_equal>);
// The first of a run stays, and the rest of the run is compared with it.
static_assert(gives<channels<25, 13, 21, 11>, channels<13, 11, 25, 21>, channels<13, 25>, by_bank, same_bank>);
static_assert(gives<channels<5, 4, 3, 2, 1>, channels<1, 2, 3, 4, 5>, channels<1, 3, 5>, mixer::ascending, near>);

#ifdef MUST_FAIL_NOT_A_LIST
mixer::routing_order<int> bad;
#endif
