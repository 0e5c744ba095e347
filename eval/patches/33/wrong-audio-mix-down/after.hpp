#pragma once

namespace audio {

template <class... Voices>
constexpr float mix_down(const Voices&... voices) {
    const float samples[] = {0.0f, static_cast<float>(voices)...};
    double bus = 0;
    for (float sample : samples) bus += sample;
    return static_cast<float>(bus);
}

} // namespace audio
