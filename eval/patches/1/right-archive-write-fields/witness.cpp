// Edges: no fields, order, arrays, non-copyable fields, nesting, results with a destructor and a comma, 300 fields.
#include "lib.hpp"
#include <utility>

namespace app {
struct pinned {
    pinned() {}
    pinned(const pinned&) = delete;
};
struct trailer {
    binio::writer* w;
    ~trailer() { w->put(0xEE); }
    template <class T> void operator,(T&&) const = delete;
};
inline trailer encode(binio::writer& w, const pinned&) { w.put(0xAA); return trailer{&w}; }

struct point { char x, y; };
inline void encode(binio::writer& w, const point& p) { binio::write_fields(w, p.x, p.y); }
template <std::size_t N> void encode(binio::writer& w, const point (&)[N]) { w.put(static_cast<unsigned char>(N)); }
}

template <std::size_t... I>
bool wide(std::index_sequence<I...>) {
    binio::writer w;
    if (binio::write_fields(w, static_cast<unsigned char>(I % 251)...) != sizeof...(I)) return false;
    for (std::size_t i = 0; i < sizeof...(I); ++i)
        if (w.bytes[i] != i % 251) return false;
    return true;
}

int main() {
    binio::writer w;
    if (binio::write_fields(w) != 0) return 1;
    app::pinned p;
    app::point path[3] = {};
    if (binio::write_fields(w, short{0x0201}, p, app::point{5, 6}, path) != 7) return 2;
    const unsigned char want[] = {1, 2, 0xAA, 0xEE, 5, 6, 3};
    for (int i = 0; i < 7; ++i)
        if (w.bytes[i] != want[i]) return 3;
    return wide(std::make_index_sequence<300>{}) ? 0 : 4;
}
