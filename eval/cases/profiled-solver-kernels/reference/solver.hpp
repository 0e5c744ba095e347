#pragma once

#include "profiler.hpp"
#include "stencil.hpp"

namespace mg {

struct write_back
{
    static constexpr int slot = 0;
    static constexpr const char* name = "write back";
};

template <class Smoother>
MG_KERNEL void relax(const float* old, float* next, unsigned long long* cycles)
{
#if defined(__HIP_DEVICE_COMPILE__) || !defined(__HIP__)
    const zone<Smoother> whole(cycles);
    const int at = cell() + Smoother::reach;
    const float value = old[at] + Smoother::damping * neighbours<Smoother::reach>(old + at);
    const zone<write_back> writing(cycles);
    next[at] = value;
#else
    // The host names the slots of the zones that it instantiates.
    (void)sizeof(zone<Smoother>);
    (void)sizeof(zone<write_back>);
    (void)old;
    (void)next;
    (void)cycles;
#endif
}

template <int Factor>
MG_KERNEL void coarsen(const float* fine, float* coarse)
{
#if defined(__HIP_DEVICE_COMPILE__) || !defined(__HIP__)
    coarse[cell()] = total<Factor>(fine + cell() * Factor) / Factor;
#else
    (void)fine;
    (void)coarse;
#endif
}

} // namespace mg
