#pragma once
#include <cstddef>
#include <utility>

namespace dsp {

inline constexpr std::size_t max_block = 128;

namespace detail {
template <class T, std::size_t... I>
constexpr void divide([[maybe_unused]] T* samples, [[maybe_unused]] const T& peak, std::index_sequence<I...>) {
    ((void)(samples[I] /= peak), ...);
}
} // namespace detail

// Divides the first N samples by peak, fully unrolled.
template <std::size_t N, class T>
constexpr void normalise(T* samples, const T& peak) {
    static_assert(N <= max_block, "block too long");
    detail::divide<T>(samples, peak, std::make_index_sequence<N>{});
}

} // namespace dsp
