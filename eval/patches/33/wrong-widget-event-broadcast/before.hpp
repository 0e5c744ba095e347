#pragma once
#include <utility>

namespace ui {

template <class Event>
void broadcast(Event&&) {}

template <class Event, class Listener, class... Rest>
void broadcast(Event&& event, Listener&& listener, Rest&&... rest) {
    listener(event);
    ui::broadcast(std::forward<Event>(event), std::forward<Rest>(rest)...);
}

} // namespace ui
