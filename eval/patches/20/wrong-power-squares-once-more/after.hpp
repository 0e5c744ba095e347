#pragma once
namespace numerix {
// x to the power N, by squaring.
template <unsigned N, class T>
constexpr T power([[maybe_unused]] T x) {
    T result = T(1);
    for (unsigned n = N; n != 0; n /= 2) {
        if (n % 2 != 0) result = result * x;
        x = x * x;
    }
    return result;
}
}
