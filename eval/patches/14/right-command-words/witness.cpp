#include "lib.hpp"
#include <utility>

struct Cursor {
    const gpucmd::Ring* ring;
    explicit operator std::uint32_t() const { return static_cast<std::uint32_t>(ring->written); }
};

template <std::size_t... I>
void many(gpucmd::Ring& ring, std::index_sequence<I...>) { gpucmd::emit(ring, I...); }

int main() {
    gpucmd::Ring a, b, c;
    gpucmd::emit(a);
    if (a.written != 1 || a.words[0] != 0) return 1;
    gpucmd::emit(b, Cursor{&b}, -1, Cursor{&b}, 2.75, true);
    if (b.words[0] != 5 || b.words[1] != 1 || b.words[2] != 0xFFFFFFFFu) return 2;
    if (b.words[3] != 3 || b.words[4] != 2 || b.words[5] != 1) return 3;
    many(c, std::make_index_sequence<300>{});
    return c.written == 301 && c.words[300] == 299 ? 0 : 4;
}
