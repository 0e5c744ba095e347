#include "layout.hpp"

template <int Bits, int Banks, int Lane>
constexpr bool lies_at(int bank, int offset)
{
    constexpr swz::place found = swz::layout<Bits, Banks>::address(swz::index<Lane>{});
    return found.bank == bank && found.offset == offset;
}

static_assert(lies_at<1, 1, 0>(0, 0) && lies_at<1, 1, 1>(0, 1));
static_assert(lies_at<3, 4, 4>(0, 1) && lies_at<3, 4, 6>(2, 1) && lies_at<3, 4, 7>(2, 1));
static_assert(lies_at<3, 3, 1>(1, 0) && lies_at<3, 3, 5>(1, 1));
static_assert(lies_at<10, 7, 512>(2, 73));

#ifdef MUST_FAIL_PAST_THE_END
auto a = swz::layout<3, 4>::address(swz::index<8>{});
#endif
#ifdef MUST_FAIL_NEGATIVE
auto a = swz::layout<3, 4>::address(swz::index<-1>{});
#endif
