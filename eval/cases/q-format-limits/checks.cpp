#include "q_format.hpp"

template <class A, class B> constexpr bool same = false;
template <class A> constexpr bool same<A, A> = true;

using dsp::q_format;
using q15 = q_format<0, 15>;

static_assert(q15::bits == 16 && q15::headroom == 0 && q15::one == 32768, "");
static_assert(q15::highest == 32767 && q15::lowest == -32768, "");
static_assert(q_format<0, 0>::bits == 1 && q_format<0, 0>::highest == 0 && q_format<0, 0>::lowest == -1, "");
static_assert(q_format<4, 4>::headroom == 7 && q_format<16, 16>::headroom == 31, "");
static_assert(q_format<31, 31>::highest == (1LL << 62) - 1 && q_format<0, 62>::one == 1LL << 62, "");
static_assert(same<q15::widened, q_format<1, 15>> && same<q15::squared, q_format<1, 30>>, "");
static_assert(same<q_format<31, 31>::squared, q_format<63, 62>>, "");
static_assert(!same<q_format<1, 2>, q_format<2, 1>>, "");
static_assert(same<decltype(q15::bits), const int> && same<decltype(q15::one), const long long>, "");
static_assert(q15::saturate(40000) == 32767 && q15::saturate(-40000) == -32768 && q15::saturate(-5) == -5, "");
static_assert(noexcept(q15::saturate(0)) && same<decltype(q15::saturate(0)), long long>, "");

#ifdef MUST_FAIL_NEGATIVE_WHOLE
q_format<-1, 8> negative;
#endif
#ifdef MUST_FAIL_TOO_WIDE
q_format<32, 31> wide;
#endif
