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
template <std::size_t Channels, std::size_t... I>
constexpr float add_all(const Frame<Channels>& f, float acc, std::index_sequence<I...>) noexcept {
    return (acc + ... + f.sample[I]);
}
} // namespace detail

// Unrolled, and summed from the first channel on, so renders are bit-exact.
template <std::size_t Channels>
constexpr float downmix(const Frame<Channels>& f, float bias = 0.0f) noexcept {
    return detail::add_all(f, bias, std::make_index_sequence<Channels>{});
}

} // namespace audio
