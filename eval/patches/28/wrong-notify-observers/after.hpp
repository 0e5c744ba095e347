#pragma once

#include <cstddef>

namespace ui {

struct event {
    int code;
    int x;
    int y;
    bool handled = false;
};

inline std::size_t notify(event&) { return 0; }

// Offers the event to each observer in turn, until one marks it as handled.
// Returns the number of observers that were called.
template <class Observer, class... Observers>
std::size_t notify(event& e, Observer& first, Observers&... others) {
    first(e);
    std::size_t called = 1;
    [[maybe_unused]] auto offer = [&](auto observer) {
        if (!e.handled) {
            observer(e);
            ++called;
        }
        return 0;
    };
    [[maybe_unused]] const int in_order[] = {0, offer(others)...};
    return called;
}

} // namespace ui
