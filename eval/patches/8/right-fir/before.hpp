#pragma once
#include <cstddef>
#include <cstdint>
#include <utility>

namespace dsp {

namespace detail {
template <std::size_t Taps, std::size_t I>
constexpr std::int64_t mac(const std::int16_t* h, const std::int16_t* x, std::int64_t acc) noexcept {
    if constexpr (I == Taps)
        return acc;
    else
        return mac<Taps, I + 1>(h, x, acc + std::int64_t{h[I]} * x[Taps - 1 - I]);
}
}  // namespace detail

// One output sample, fully unrolled. The window holds the oldest sample first.
template <std::size_t Taps>
    requires(Taps >= 1 && Taps <= 128)
constexpr std::int64_t convolve(const std::int16_t* taps, const std::int16_t* window) noexcept {
    return detail::mac<Taps, 0>(taps, window, 0);
}

}  // namespace dsp
