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
        const int in_order[] = {(static_cast<void>(listeners(std::forward<Event>(event))), 0)...};
        static_cast<void>(in_order);
    }
}

}  // namespace ui
