#ifdef WITHOUT_BUILTINS
#undef __has_builtin
#define __has_builtin(x) 0
#endif
#include "range.hpp"

template <class A, class B> constexpr bool same = false;
template <class A> constexpr bool same<A, A> = true;

using wv::lanes;
using wv::range;
template <int B, int E, int S = 1> using ids = typename range<B, E, S>::type;

static_assert(same<ids<0, 1>, lanes<0>>, "");
static_assert(same<ids<0, 7>, lanes<0, 1, 2, 3, 4, 5, 6>>, "");
static_assert(same<ids<2, 8, 3>, lanes<2, 5>> && same<ids<2, 9, 3>, lanes<2, 5, 8>>, "");
static_assert(same<ids<2, 10, 3>, lanes<2, 5, 8>> && same<ids<0, 1, 100>, lanes<0>>, "");
static_assert(same<ids<-3, 2, 2>, lanes<-3, -1, 1>>, "");
static_assert(same<ids<4, 0, -1>, lanes<4, 3, 2, 1>>, "");
static_assert(same<ids<6, 0, -3>, lanes<6, 3>> && same<ids<6, -1, -3>, lanes<6, 3, 0>>, "");

static_assert(same<ids<3, 3>, lanes<>> && same<ids<3, 3, 4>, lanes<>> && same<ids<3, 3, -4>, lanes<>>, "");
static_assert(same<ids<5, 2>, lanes<>> && same<ids<5, 4, 8>, lanes<>> && same<ids<2, 5, -1>, lanes<>>, "");

constexpr int top = 2147483647;
static_assert(same<ids<top - 2, top, 5>, lanes<top - 2>>, "");
static_assert(same<ids<-top - 1, top, top>, lanes<-top - 1, -1, top - 1>>, "");
static_assert(same<ids<top, -top - 1, -top - 1>, lanes<top, -1>>, "");

static_assert(__is_base_of(lanes<1, 3>, range<1, 5, 2>) && __is_base_of(lanes<>, range<0, 0>), "");
static_assert(wv::mask_of(range<0, 8, 2>{}) == 0x55, "");
static_assert(range<0, 64>::count == 64 && wv::mask_of(ids<63, -1, -1>{}) == ~0ull, "");
static_assert(same<decltype(range<0, 4>::count), const int>, "");
#ifndef __HIP_DEVICE_COMPILE__
static_assert(range<0, 256>::count == 256, "");
#endif

WV_KERNEL void on_device(unsigned long long* out) { *out = wv::mask_of(ids<0, 9, 3>{}); }

#ifdef MUST_FAIL_ZERO_STEP
range<0, 4, 0> a;
#endif
#ifdef MUST_FAIL_ZERO_STEP_EMPTY
range<4, 4, 0> b;
#endif
#ifdef MUST_FAIL_TOO_LONG_FOR_DEVICE
range<0, 65> c;
#endif
#if defined(MUST_FAIL_TOO_LONG_FOR_HOST) && !defined(__HIP_DEVICE_COMPILE__)
range<0, 257> d;
#endif
