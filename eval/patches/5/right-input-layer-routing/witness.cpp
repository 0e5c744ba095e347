// Edges: no layers, early stop, const layers, results that are not bool, a long stack.
#include "lib.hpp"
#include <utility>

struct Counting {
    bool takes = false;
    int calls = 0;
    bool on_input(const padkit::InputEvent&) { ++calls; return takes; }
};
struct Reply {
    bool handled;
    explicit operator bool() const { return handled; }
};
struct Modal {
    Reply on_input(const padkit::InputEvent&) const { return {true}; }
    Reply on_input(const padkit::InputEvent&) { return {false}; }
};
struct Picker {
    const void* on_input(const padkit::InputEvent& e) const { return e.code == 7 ? this : nullptr; }
};

template <int... I>
int deep(Counting* layers, std::integer_sequence<int, I...>) {
    return padkit::route({0, 1, 0.0f}, layers[I]...);
}

int main() {
    const padkit::InputEvent e{0, 7, 1.0f};
    if (padkit::route(e) != padkit::unhandled) return 1;
    Counting a, b{true}, c{true};
    if (padkit::route(e, a, a, b, c) != 2) return 2;
    if (a.calls != 2 || b.calls != 1 || c.calls != 0) return 3;
    if (padkit::route(e, b, c) != 0 || c.calls != 0) return 4;
    Modal open;
    const Modal locked{};
    if (padkit::route(e, open, locked) != 1) return 5;
    Picker picker;
    if (padkit::route(e, open, picker) != 1) return 6;
    Counting many[270];
    many[265].takes = true;
    if (deep(many, std::make_integer_sequence<int, 270>{}) != 265) return 7;
    return many[266].calls == 0 ? 0 : 8;
}
