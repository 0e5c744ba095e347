#pragma once
#include <utility>

namespace bus {

// Hands the event to each subscriber in turn.
template <class Event>
void publish(Event&&) {}

template <class Event, class First, class... Rest>
void publish(Event&& event, First&& first, Rest&&... rest) {
    if constexpr (sizeof...(Rest) == 0) {
        first(std::forward<Event>(event));
    } else {
        first(event);
        (static_cast<void>(rest(std::forward<Event>(event))), ...);
    }
}

} // namespace bus
