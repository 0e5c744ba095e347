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
    if (e.handled)
        return 1;
    return 1 + ui::notify(e, others...);
}

} // namespace ui
