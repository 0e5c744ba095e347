// Edges: one value, order, arrays, non-copyable values, a binder's result, a throw, 300 values.
#include "lib.hpp"
#include <cstddef>
#include <utility>

struct blob {
    blob() = default;
    blob(const blob&) = delete;
};
struct invalid {};
static int live = 0;
struct guard {
    guard() { ++live; }
    ~guard() { --live; }
    template <class T> void operator,(const T&) const = delete;
};

namespace litedb {
template <> struct binder<blob> {
    static guard bind(statement& st, int slot, const blob&) {
        st.set(slot, st.bound + 100 * live);
        return guard{};
    }
};
template <> struct binder<invalid> {
    static void bind(statement&, int slot, const invalid&) { throw slot; }
};
template <std::size_t N> struct binder<char[N]> {
    static void bind(statement& st, int slot, const char (&)[N]) { st.set(slot, N); }
};
}  // namespace litedb

template <int... I>
bool wide(std::integer_sequence<int, I...>) {
    litedb::statement st;
    return litedb::bind_from(st, 0, I...) == 300 && st.bound == 300 && st.values[299] == 299;
}

int main() {
    litedb::statement a, b, c;
    if (litedb::bind_from(a, 4, 9) != 5 || a.values[4] != 9) return 1;
    blob x;
    if (litedb::bind_from(b, 0, x, x, x, "abc") != 4) return 2;
    if (b.values[0] != 0 || b.values[1] != 1 || b.values[2] != 2 || b.values[3] != 4) return 3;
    try {
        litedb::bind_from(c, 1, 7, 8, invalid{}, 9);
        return 4;
    } catch (int slot) {
        if (slot != 3 || c.bound != 2) return 5;
    }
    return wide(std::make_integer_sequence<int, 300>{}) ? 0 : 6;
}
