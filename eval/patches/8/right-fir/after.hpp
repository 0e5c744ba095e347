#pragma once
#include <cstddef>
#include <cstdint>
#include <utility>

namespace dsp {

// One output sample, fully unrolled. The window holds the oldest sample first.
template <std::size_t Taps>
    requires(Taps >= 1 && Taps <= 128)
constexpr std::int64_t convolve(const std::int16_t* taps, const std::int16_t* window) noexcept {
    return [taps, window]<std::size_t... I>(std::index_sequence<I...>) {
        return (std::int64_t{0} + ... + (std::int64_t{taps[I]} * window[Taps - 1 - I]));
    }(std::make_index_sequence<Taps>{});
}

}  // namespace dsp
