// polyphon: voice allocation for software synthesisers.
#pragma once
#include <cstddef>

namespace polyphon {

struct Candidate {
    std::size_t slot;
    float level;
};

// The voice to cut off when a note arrives and every voice is in use.
template <class... Voices>
Candidate voice_to_steal(const Voices&... voices) {
    static_assert(sizeof...(Voices) > 0, "a synth needs a voice");
    const float levels[] = {static_cast<float>(voices.level())...};
    Candidate best{0, levels[0]};
    for (std::size_t slot = 1; slot < sizeof...(Voices); ++slot) {
        const Candidate mine{slot, levels[slot]};
        best = mine.level < best.level ? mine : best;
    }
    return best;
}

}  // namespace polyphon
