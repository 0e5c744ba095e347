#pragma once
#include <utility>

namespace ui {

// Hands the event to each listener in turn.
template <class Event, class Listener, class... Listeners>
void broadcast(Event&& event, Listener&& listener, Listeners&&... listeners) {
    if constexpr (sizeof...(Listeners) == 0) {
        listener(std::forward<Event>(event));
    } else {
        listener(event);
        ui::broadcast(std::forward<Event>(event), listeners...);
    }
}

}  // namespace ui
