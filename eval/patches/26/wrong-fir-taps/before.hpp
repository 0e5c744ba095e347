#pragma once
#include <cstddef>

namespace dsp {

namespace detail {
template <std::size_t I, class T, std::size_t N>
constexpr T taps(const T (&h)[N], const T (&x)[N])
{
    const T term = h[I] * x[I];
    if constexpr (I + 1 == N)
        return term;
    else
        return term + detail::taps<I + 1>(h, x);
}
} // namespace detail

// One output sample of a FIR filter.
template <class T, std::size_t N>
constexpr T filter(const T (&h)[N], const T (&x)[N])
{
    return detail::taps<0>(h, x);
}

} // namespace dsp
