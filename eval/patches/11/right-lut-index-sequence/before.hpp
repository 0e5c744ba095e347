#pragma once
#include <array>
#include <cstddef>
#include <utility>

namespace synth {
namespace detail {

template <std::size_t Left, std::size_t... I, class Wave>
constexpr std::array<int, Left + sizeof...(I)> sample(Wave& wave) {
    if constexpr (Left == 0)
        return {{static_cast<int>(wave(I))...}};
    else
        return detail::sample<Left - 1, Left - 1, I...>(wave);
}

}  // namespace detail

// {wave(0), ..., wave(N - 1)}, called in that order.
template <std::size_t N, class Wave>
constexpr std::array<int, N> wavetable(Wave wave) {
    return detail::sample<N>(wave);
}

}  // namespace synth
