#include "fir.hpp"

struct dim3 { unsigned x, y, z; };
extern "C" int hipLaunchKernel(const void*, dim3, dim3, void**, unsigned long, void*);

constexpr dsp::sample ramp[] = {1, 2, 4, 7, 11};

template <int Edge, int... Centre>
struct family {
    static constexpr dsp::sample response[] = {dsp::convolve<Edge, 2 * Edge, Centre, 2 * Edge, Edge>(ramp)...};
};

template <int... Edge>
dsp::sample tabulated(unsigned edge, unsigned centre) {
    const dsp::sample* rows[] = {family<Edge, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16>::response...};
    return rows[edge % sizeof...(Edge)][centre % 16];
}

dsp::sample ramp_response(unsigned edge, unsigned centre) {
    return tabulated<-6, -5, -4, -3, -2, -1, 0, 1, 2, 3, 4, 5, 6>(edge, centre);
}

DSP_KERNEL void smooth(const dsp::sample* in, dsp::sample* out, int i) {
    out[i] = dsp::saturate(dsp::convolve<1, 4, 6, 4, 1>(in + i), 32767);
}
