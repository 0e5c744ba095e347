#pragma once
#include <utility>

namespace signals {

// Hands the event to every slot, in order.
template <class Event, class Slot>
void emit(Event&& event, Slot&& slot) {
    slot(std::forward<Event>(event));
}

template <class Event, class Slot, class Next, class... Rest>
void emit(Event&& event, Slot&& slot, Next&& next, Rest&&... rest) {
    slot(event);
    signals::emit(std::forward<Event>(event), next, rest...);
}

} // namespace signals
