#pragma once
#include <cstddef>
#include <utility>

namespace dsp {
namespace detail {
template <std::size_t I, std::size_t N, class T>
constexpr void scale_from(T (&block)[N], const T& gain) {
    if constexpr (I < N) {
        block[I] *= gain;
        detail::scale_from<I + 1>(block, gain);
    }
}
} // namespace detail

// Multiplies the samples by the gain, first to last, fully unrolled.
template <class T, std::size_t N>
constexpr void scale(T (&block)[N], const T& gain) {
    detail::scale_from<0>(block, gain);
}

} // namespace dsp
