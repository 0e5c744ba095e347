// Edges: no arguments, order, value category, multi-slot types, a throw, a long pack.
#include "lib.hpp"
#include <cstddef>

struct vec2 { double x, y; };
struct handle {
    handle() = default;
    handle(const handle&) = delete;
};
struct broken {};

namespace moonbind {
template <> struct pusher<vec2> {
    static int push(state& L, const vec2& v) { return multi_push(L, v.x, v.y); }
};
template <> struct pusher<handle> {
    static int push(state& L, handle&) { return multi_push(L, 10); }
    static int push(state& L, const handle&) { return multi_push(L, 20); }
    static int push(state& L, handle&&) { return multi_push(L, 30); }
};
template <> struct pusher<broken> {
    static int push(state&, broken) { throw 7; }
};
}

template <std::size_t... I>
int many(moonbind::state& L, std::index_sequence<I...>) {
    return moonbind::multi_push(L, static_cast<int>(I)...);
}

int main() {
    moonbind::state L;
    if (moonbind::multi_push(L) != 0 || L.top != 0) return 1;
    handle h;
    const handle& c = h;
    if (moonbind::multi_push(L, h, c, handle(), vec2{1, 2}) != 5) return 2;
    const double want[] = {10, 20, 30, 1, 2};
    for (int i = 0; i < 5; ++i)
        if (L.slots[i] != want[i]) return 3;
    try {
        moonbind::multi_push(L, 1, broken{}, 2);
        return 4;
    } catch (int) {
    }
    if (L.top != 6) return 5;
    if (many(L, std::make_index_sequence<270>{}) != 270 || L.slots[275] != 269) return 6;
    return 0;
}
