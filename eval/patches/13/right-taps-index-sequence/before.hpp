#pragma once
#include <array>
#include <cstddef>
#include <utility>

namespace fir {
namespace detail {

template <std::size_t Left, std::size_t... Taken, typename T, std::size_t N>
constexpr std::array<T, N> mirror([[maybe_unused]] const std::array<T, N>& taps) {
    if constexpr (Left == 0)
        return {{taps[Taken]...}};
    else
        return detail::mirror<Left - 1, Taken..., Left - 1>(taps);
}

} // namespace detail

// The taps of the time-reversed filter. T needs no default constructor.
template <typename T, std::size_t N>
constexpr std::array<T, N> time_reversed(const std::array<T, N>& taps) {
    return detail::mirror<N>(taps);
}

} // namespace fir
