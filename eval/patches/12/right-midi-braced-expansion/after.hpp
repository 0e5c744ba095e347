#pragma once

namespace midi {

struct port {
    int sent = 0;
    int notes[512] = {};
    void note_on(int note) {
        if (sent < 512) notes[sent++] = note;
    }
};

// Sends the notes from left to right.
template <int... Notes>
void play(port& out, int transpose) {
    const int in_order[] = {0, (out.note_on(Notes + transpose), 0)...};
    (void)in_order;
    (void)out;
    (void)transpose;
}

} // namespace midi
