#pragma once
#include <mutex>

namespace plant {

template <int Id>
struct Axis {
    bool held = false;
    void lock() { held = true; }
    void unlock() { held = false; }
};

// Locks the axes in order, runs the move, and unlocks them in reverse.
template <class Move, class... Axes>
void with_axes(Move& move, Axes&... axes) {
    (static_cast<void>(axes.lock()), ...);
    auto release = [&] {
        [[maybe_unused]] int order = 0;
        static_cast<void>(((static_cast<void>(axes.unlock()), order) = ... = 0));
    };
    try {
        move();
    } catch (...) {
        release();
        throw;
    }
    release();
}

}  // namespace plant
