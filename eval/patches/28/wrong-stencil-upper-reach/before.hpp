#pragma once

#include <cstddef>

namespace stencil {

template <int... Offsets>
struct shape {};

// The highest offset that a stencil reads.
template <class Shape>
struct upper_reach;

template <int Offset>
struct upper_reach<shape<Offset>> {
    static constexpr int value = Offset;
};

template <int A, int B, int... Rest>
struct upper_reach<shape<A, B, Rest...>> {
    static constexpr int value = upper_reach<shape<(A > B ? A : B), Rest...>>::value;
};

template <class Shape>
inline constexpr int upper_reach_v = upper_reach<Shape>::value;

} // namespace stencil
