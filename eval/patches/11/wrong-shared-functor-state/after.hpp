#pragma once

namespace synth {

struct voice {
    int pitch = 0;
    int gain = 0;
};

// Sets up each voice with the preset.
template <class Preset, class... V>
constexpr void load([[maybe_unused]] Preset preset, V&... v) {
    (static_cast<void>(preset(v)), ...);
}

} // namespace synth
