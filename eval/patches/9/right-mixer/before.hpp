#pragma once
#include <cstddef>
#include <utility>

namespace audio {

template <std::size_t Channels>
struct Frame {
    static_assert(Channels >= 1 && Channels <= 128);
    float sample[Channels];
};

namespace detail {
template <std::size_t I, std::size_t Channels>
constexpr float add_from(const Frame<Channels>& f, float acc) noexcept {
    if constexpr (I == Channels)
        return acc;
    else
        return detail::add_from<I + 1>(f, acc + f.sample[I]);
}
} // namespace detail

// Unrolled, and summed from the first channel on, so renders are bit-exact.
template <std::size_t Channels>
constexpr float downmix(const Frame<Channels>& f, float bias = 0.0f) noexcept {
    return detail::add_from<0>(f, bias);
}

} // namespace audio
