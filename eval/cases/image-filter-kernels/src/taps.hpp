#pragma once

#include "platform.hpp"

namespace px {

template <int N, int K>
struct binomial { static constexpr float value = binomial<N, K - 1>::value * (N - K + 1) / K; };
template <int N>
struct binomial<N, 0> { static constexpr float value = 1.0f / (1 << N); };

template <int Radius, int Tap = 0>
PX_DEVICE float weighted(const float* centre)
{
    const float own = binomial<2 * Radius, Tap>::value * centre[Tap - Radius];
    if constexpr(Tap == 2 * Radius)
        return own;
    else
        return own + weighted<Radius, Tap + 1>(centre);
}

template <int Percent>
struct gain { PX_DEVICE static float apply(float v) { return v * (Percent / 100.0f); } };
struct clip { PX_DEVICE static float apply(float v) { return v < 0 ? 0 : v > 1 ? 1 : v; } };

} // namespace px
