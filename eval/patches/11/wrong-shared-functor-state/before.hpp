#pragma once

namespace synth {

struct voice {
    int pitch = 0;
    int gain = 0;
};

// Sets up each voice with the preset.
template <class Preset>
constexpr void load(Preset) {}

template <class Preset, class V, class... Rest>
constexpr void load(Preset preset, V& v, Rest&... rest) {
    Preset{preset}(v);
    synth::load(preset, rest...);
}

} // namespace synth
