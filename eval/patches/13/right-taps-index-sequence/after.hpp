#pragma once
#include <array>
#include <cstddef>
#include <utility>

namespace fir {
namespace detail {

template <typename T, std::size_t N, std::size_t... I>
constexpr std::array<T, N> mirror([[maybe_unused]] const std::array<T, N>& taps, std::index_sequence<I...>) {
    return {{taps[N - 1 - I]...}};
}

} // namespace detail

// The taps of the time-reversed filter. T needs no default constructor.
template <typename T, std::size_t N>
constexpr std::array<T, N> time_reversed(const std::array<T, N>& taps) {
    return detail::mirror(taps, std::make_index_sequence<N>{});
}

} // namespace fir
