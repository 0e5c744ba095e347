#include "q_format.hpp"

struct row { int headroom[16]; };

template <int Whole, int... Fractions>
constexpr row row_of{{dsp::q_format<Whole, Fractions>::headroom...}};

template <int... Wholes>
constexpr row table[] = {row_of<Wholes, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15>...};

int spare_bits(unsigned whole, unsigned fraction)
{
    return table<0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15>[whole % 16].headroom[fraction % 16];
}

long long mix(long long a, long long b) { return dsp::q_format<0, 15>::widened::saturate(a + b); }

long long energy(long long a) { return dsp::q_format<3, 12>::squared::saturate(a * a); }
