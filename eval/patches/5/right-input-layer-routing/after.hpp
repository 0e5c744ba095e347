// padkit: routes device events through a stack of input layers.
#pragma once

namespace padkit {

struct InputEvent {
    int device;
    int code;
    float value;
};

inline constexpr int unhandled = -1;

// Offers the event to each layer, top first, until one consumes it.
// Returns the depth of that layer, or `unhandled`.
template <class... Layers>
int route([[maybe_unused]] const InputEvent& event, Layers&... layers) {
    int depth = 0;
    int taker = unhandled;
    const int steps[] = {
        0, (taker != unhandled ? 0 : layers.on_input(event) ? (taker = depth) : ++depth)...};
    (void)steps;
    (void)depth;
    return taker;
}

}  // namespace padkit
