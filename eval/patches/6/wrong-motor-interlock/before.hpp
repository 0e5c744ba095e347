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
template <class Move>
void with_axes(Move& move) {
    move();
}

template <class Move, class A, class... Rest>
void with_axes(Move& move, A& axis, Rest&... rest) {
    std::lock_guard<A> guard(axis);
    with_axes(move, rest...);
}

}  // namespace plant
