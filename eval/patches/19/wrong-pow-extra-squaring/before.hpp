#pragma once

namespace numkit {

// x to the power N, by repeated squaring.
template <unsigned N, class T>
constexpr T ipow(T x) {
    if constexpr (N == 0) return T(1);
    else if constexpr (N == 1) return x;
    else if constexpr (N % 2 == 1) return T(x * ipow<N - 1>(x));
    else return ipow<N / 2>(T(x * x));
}

} // namespace numkit
