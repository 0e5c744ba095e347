#include "range.hpp"

struct dim3 { unsigned x, y, z; };
extern "C" int hipLaunchKernel(const void*, dim3, dim3, void**, unsigned long, void*);

template <int Begin, int End, int Step = 1>
constexpr unsigned long long mask = wv::mask_of(typename wv::range<Begin, End, Step>::type{});

WV_KERNEL void select_lanes(unsigned long long* votes)
{
    votes[0] &= mask<0, 64>;
    votes[1] &= mask<0, 32>;
    votes[2] &= mask<32, 64>;
    votes[3] &= mask<0, 64, 2>;
    votes[4] &= mask<1, 65, 2>;
    votes[5] &= mask<0, 64, 4>;
    votes[6] &= mask<8, 56>;
    votes[7] &= mask<1, 64>;
}

bool is_row_leader(int lane) { return (mask<0, 64, 16> >> (lane & 63)) & 1; }

int interior_lanes() { return wv::range<1, 63>::count; }
