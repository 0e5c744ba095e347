#pragma once
namespace numerix {
// x to the power N, by squaring.
template <unsigned N, class T>
constexpr T power([[maybe_unused]] T x) {
    if constexpr (N == 0) return T(1);
    else if constexpr (N == 1) return x;
    else if constexpr (N % 2 == 0) return numerix::power<N / 2, T>(x * x);
    else return x * numerix::power<N / 2, T>(x * x);
}
}
