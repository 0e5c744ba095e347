#pragma once
#include <cstddef>
#include <utility>

namespace dsp {
namespace detail {
template <class T, std::size_t N, std::size_t... I>
constexpr void scale_each(T (&block)[N], const T gain, std::index_sequence<I...>) {
    (static_cast<void>(block[I] *= gain), ...);
}
} // namespace detail

// Multiplies the samples by the gain, first to last, fully unrolled.
template <class T, std::size_t N>
constexpr void scale(T (&block)[N], const T& gain) {
    detail::scale_each(block, gain, std::make_index_sequence<N>{});
}

} // namespace dsp
