#pragma once

namespace audio {

namespace detail {
constexpr float add_to(float bus) { return bus; }

template <class Voice, class... Rest>
constexpr float add_to(float bus, const Voice& voice, const Rest&... rest) {
    return detail::add_to(bus + static_cast<float>(voice), rest...);
}
} // namespace detail

template <class... Voices>
constexpr float mix_down(const Voices&... voices) {
    return detail::add_to(0.0f, voices...);
}

} // namespace audio
