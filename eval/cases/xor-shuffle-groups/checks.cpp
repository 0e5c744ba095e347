#include "group.hpp"

template <class A, class B> constexpr bool same = false;
template <class A> constexpr bool same<A, A> = true;

using wave::group;

static_assert(group<>::size == 0 && group<>::mask == 0 && group<>::unanimous(0));
static_assert(group<63>::mask == 1ull << 63 && group<0, 2, 5>::mask == 0x25);
static_assert(group<3, 3>::size == 2 && group<3, 3>::mask == 8);
static_assert(!same<group<0, 1>, group<1, 0>>);
static_assert(same<group<0, 1, 6>::partners<3>, group<3, 2, 5>> && same<group<>::partners<1>, group<>>);
static_assert(same<group<1>::partners<64>, group<65>>);
static_assert(same<wave::quad<5, 4>, group<5, 1, 13, 9>>);
static_assert(same<decltype(group<>::mask), const wave::mask_t> && same<decltype(group<1>::size), const unsigned>);
static_assert(group<0, 1>::unanimous(7) && !group<0, 1>::unanimous(6) && noexcept(group<0>::unanimous(0)));

WAVE_ENTRY void on_device(wave::mask_t* p) { *p = group<1, 2>::unanimous(*p); }
bool on_host(wave::mask_t m) { return group<1, 2>::unanimous(m); }

#ifdef MUST_FAIL_NO_SUCH_LANE
group<0, 64> outside;
#endif
