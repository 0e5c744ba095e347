#pragma once
#include <cstddef>
#include <cstdint>

namespace dsp {

// One output of a fixed-point filter. The window holds the newest sample first.
template <std::int16_t Tap, std::int16_t... Taps>
constexpr std::int64_t fir(const std::int16_t* window) noexcept {
    const std::int64_t product = std::int64_t{Tap} * window[0];
    if constexpr (sizeof...(Taps) == 0)
        return product;
    else
        return product + fir<Taps...>(window + 1);
}

}  // namespace dsp
