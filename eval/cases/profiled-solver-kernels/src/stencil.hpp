#pragma once

#include "gpu.hpp"

namespace mg {

template <int Reach>
MG_DEVICE float neighbours(const float* at)
{
    if constexpr(Reach == 0)
        return 0;
    else
        return (at[-Reach] + at[Reach]) / (Reach * Reach) + neighbours<Reach - 1>(at);
}

template <int Count>
MG_DEVICE float total(const float* from)
{
    if constexpr(Count == 1)
        return *from;
    else
        return total<Count - 1>(from) + from[Count - 1];
}

} // namespace mg
