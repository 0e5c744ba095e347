#include "maps.hpp"

struct dim3 { unsigned x, y, z; };
extern "C" int hipLaunchKernel(const void*, dim3, dim3, void**, unsigned long, void*);

template <int... Vs>
WV_FN inline int source_of(wave::lanes<Vs...>, int lane)
{
    constexpr int table[] = {Vs...};
    return table[lane & 63];
}

template <class Map>
using full_wave = typename wave::lane_table<Map, 64>::type;

WV_ENTRY void shuffle(const float* in, float* out, int lane)
{
    out[0] = in[source_of(full_wave<wave::rotate<1>>{}, lane)];
    out[1] = in[source_of(full_wave<wave::rotate<16>>{}, lane)];
    out[2] = in[source_of(full_wave<wave::butterfly<1>>{}, lane)];
    out[3] = in[source_of(full_wave<wave::butterfly<8>>{}, lane)];
    out[4] = in[source_of(full_wave<wave::leader<4>>{}, lane)];
}

void quad_pattern(int* out) { wave::write_table<wave::butterfly<3>, 8>(out); }
int group_leader(int lane) { return source_of(full_wave<wave::leader<16>>{}, lane); }
