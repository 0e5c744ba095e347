#pragma once

#include <utility>

namespace ui {

struct event {
    int code;
    int x, y;
};

inline void notify(event) {}

// Tells each listener of the event, in order.
template <class First, class... Rest>
void notify(event e, First& first, Rest&... rest) {
    first.on_event(std::move(e));
    const int in_order[] = {0, (static_cast<void>(rest.on_event(std::move(e))), 0)...};
    static_cast<void>(in_order);
}

template <class... Listeners>
void click(int x, int y, Listeners&... listeners) {
    ui::notify(event{1, x, y}, listeners...);
}

}  // namespace ui
