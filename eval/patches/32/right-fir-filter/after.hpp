#pragma once
#include <cstddef>
#include <cstdint>

namespace dsp {

// One output of a fixed-point filter. The window holds the newest sample first.
template <std::int16_t Tap, std::int16_t... Taps>
constexpr std::int64_t fir(const std::int16_t* window) noexcept {
    const std::int16_t taps[] = {Tap, Taps...};
    std::int64_t sum = 0;
    for (std::size_t i = 0; i <= sizeof...(Taps); ++i) sum += std::int64_t{taps[i]} * window[i];
    return sum;
}

}  // namespace dsp
