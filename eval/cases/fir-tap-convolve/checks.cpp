#include <type_traits>

#include "fir.hpp"

struct dim3 { unsigned x, y, z; };
extern "C" int hipLaunchKernel(const void*, dim3, dim3, void**, unsigned long, void*);

constexpr dsp::sample x[] = {1, 10, 100};
static_assert(dsp::convolve<>(nullptr) == 0);
static_assert(dsp::convolve<7>(x) == 7 && dsp::convolve<7>(x + 2) == 700);
static_assert(dsp::convolve<1, 2, 3>(x) == 321 && dsp::convolve<-1, 0, 1>(x) == 99);
static_assert(std::is_same_v<decltype(dsp::convolve<1>(x)), int> && noexcept(dsp::convolve<1>(x)));
constexpr dsp::filter pair = &dsp::convolve<2, 1>;
static_assert(pair(x) == 12);
static_assert(dsp::saturate(9, 5) == 5 && dsp::saturate(-9, 5) == -5 && dsp::saturate(3, 5) == 3);

DSP_KERNEL void on_device(const int* in, int* out) { *out = dsp::convolve<1, -1>(in); }
