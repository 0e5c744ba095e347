#pragma once

#include "taps.hpp"

namespace px {

// A row has Radius pixels of padding at either end.
template <int Radius>
PX_KERNEL(256) void blur_rows(const float* __restrict__ in, float* __restrict__ out, int pixels)
{
#if defined(__HIP_DEVICE_COMPILE__) || !defined(__HIP__)
    static_assert(Radius >= 1 && Radius <= 15, "the weights are exact only up to a radius of 15");
    const int at = thread_index();
    if(at < pixels)
        out[at] = weighted<Radius>(in + at + Radius);
#else
    (void)in;
    (void)out;
    (void)pixels;
#endif
}

template <class... Stages>
PX_KERNEL(256) void grade(float* image, int pixels)
{
#if defined(__HIP_DEVICE_COMPILE__) || !defined(__HIP__)
    const int at = thread_index();
    if(at >= pixels)
        return;
    float value = image[at];
    ((value = Stages::apply(value)), ...);
    image[at] = value;
#else
    (void)image;
    (void)pixels;
#endif
}

} // namespace px
