#pragma once

namespace numkit {

// x to the power N, by repeated squaring.
template <unsigned N, class T>
constexpr T ipow(T x) {
    T result = T(1);
    for (unsigned n = N; n != 0; n /= 2) {
        if (n % 2 == 1) result = T(result * x);
        x = T(x * x);
    }
    return result;
}

} // namespace numkit
