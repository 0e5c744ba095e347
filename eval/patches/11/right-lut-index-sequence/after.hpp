#pragma once
#include <array>
#include <cstddef>
#include <utility>

namespace synth {
namespace detail {

template <class Wave, std::size_t... I>
constexpr std::array<int, sizeof...(I)> sample(Wave& wave, std::index_sequence<I...>) {
    return {{static_cast<int>(wave(I))...}};
}

}  // namespace detail

// {wave(0), ..., wave(N - 1)}, called in that order.
template <std::size_t N, class Wave>
constexpr std::array<int, N> wavetable(Wave wave) {
    return detail::sample(wave, std::make_index_sequence<N>{});
}

}  // namespace synth
