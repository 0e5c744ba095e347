#pragma once

namespace beacon {
// Tells the listeners of an event. False if any of them threw.
template <class Event>
constexpr bool notify(const Event&) { return true; }

template <class Event, class Listener, class... Rest>
constexpr bool notify(const Event& event, Listener&& listener, Rest&&... rest) {
    bool ok = true;
    try {
        static_cast<void>(listener(event));
        (static_cast<void>(rest(event)), ...);
    } catch (...) {
        ok = false;
    }
    return ok;
}
}  // namespace beacon
