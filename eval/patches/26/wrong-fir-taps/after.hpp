#pragma once
#include <cstddef>

namespace dsp {

// One output sample of a FIR filter.
template <class T, std::size_t N>
constexpr T filter(const T (&h)[N], const T (&x)[N])
{
    T sum = h[0] * x[0];
    for (std::size_t i = 1; i != N; ++i)
    {
        const T term = h[i] * x[i];
        sum = sum + term;
    }
    return sum;
}

} // namespace dsp
