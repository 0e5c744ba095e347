#include "snake_walk.hpp"

template <class A, class B> constexpr bool same = false;
template <class A> constexpr bool same<A, A> = true;

using tl::Coord;
using tl::SnakeWalk;
#ifdef __HIP_DEVICE_COMPILE__
constexpr int v = 4;
#else
constexpr int v = 1;
#endif
template <int Step, int... Es> using at = decltype(SnakeWalk<Es...>::template At<Step>());

static_assert(SnakeWalk<>::kSteps == 1 && same<at<0>, Coord<>>);
static_assert(same<at<0, 1>, Coord<0>> && same<at<4, 5>, Coord<4 * v>>);
static_assert(same<at<0, 3, 3>, Coord<0, 0>> && same<at<2, 3, 3>, Coord<0, 2 * v>>);
static_assert(same<at<3, 3, 3>, Coord<1, 2 * v>> && same<at<5, 3, 3>, Coord<1, 0>>);
static_assert(same<at<6, 3, 3>, Coord<2, 0>> && same<at<8, 3, 3>, Coord<2, 2 * v>>);

static_assert(same<at<5, 2, 3, 2>, Coord<0, 2, v>> && same<at<6, 2, 3, 2>, Coord<1, 2, v>>);
static_assert(same<at<7, 2, 3, 2>, Coord<1, 2, 0>> && same<at<8, 2, 3, 2>, Coord<1, 1, 0>>);
static_assert(same<at<11, 2, 3, 2>, Coord<1, 0, 0>>);
static_assert(same<at<5, 2, 2, 3>, Coord<0, 1, 0>> && same<at<6, 2, 2, 3>, Coord<1, 1, 0>>);
static_assert(same<at<9, 2, 2, 3>, Coord<1, 0, 2 * v>>);
static_assert(same<at<2, 2, 1, 2>, Coord<1, 0, v>> && same<at<3, 4, 1>, Coord<3, 0>>);
static_assert(same<at<1000001, 1000, 1000, 1000>, Coord<1, 999, v>>);

static_assert(SnakeWalk<2, 3, 4>::kSteps == 24 && same<decltype(SnakeWalk<2>::kSteps), const int>);
static_assert(noexcept(SnakeWalk<2, 2>::At<1>()));
static_assert(SnakeWalk<2, 2>::At<2>().offset<100, 1> == 100 + v);

TL_GLOBAL void on_device(int* out) { *out = sizeof(SnakeWalk<2, 2>::At<3>()); SnakeWalk<2, 2>::At<1>(); }
void on_host() { SnakeWalk<2, 2>::At<1>(); }

#ifdef MUST_FAIL_ONE_PAST_THE_END
at<6, 2, 3> past;
#endif
#ifdef MUST_FAIL_NEGATIVE_STEP
at<-1, 2, 3> before;
#endif
#ifdef MUST_FAIL_EMPTY_AXIS
SnakeWalk<2, 0> empty;
#endif
#ifdef MUST_FAIL_NEGATIVE_AXES
SnakeWalk<-2, -2> negative;
#endif
