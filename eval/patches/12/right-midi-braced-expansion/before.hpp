#pragma once

namespace midi {

struct port {
    int sent = 0;
    int notes[512] = {};
    void note_on(int note) {
        if (sent < 512) notes[sent++] = note;
    }
};

namespace detail {
template <int... Notes> struct phrase {};

inline void play_phrase(port&, int, phrase<>) {}

template <int Note, int... Rest>
void play_phrase(port& out, int transpose, phrase<Note, Rest...>) {
    out.note_on(Note + transpose);
    detail::play_phrase(out, transpose, phrase<Rest...>{});
}
} // namespace detail

// Sends the notes from left to right.
template <int... Notes>
void play(port& out, int transpose) {
    detail::play_phrase(out, transpose, detail::phrase<Notes...>{});
}

} // namespace midi
