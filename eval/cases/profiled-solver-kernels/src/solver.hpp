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
    const zone<Smoother> whole(cycles);
    const int at = cell() + Smoother::reach;
    const float value = old[at] + Smoother::damping * neighbours<Smoother::reach>(old + at);
    const zone<write_back> writing(cycles);
    next[at] = value;
}

template <int Factor>
MG_KERNEL void coarsen(const float* fine, float* coarse)
{
    coarse[cell()] = total<Factor>(fine + cell() * Factor) / Factor;
}

} // namespace mg
