#pragma once
#include <utility>

namespace signals {

// Hands the event to every slot, in order.
template <class Event, class Slot, class... Rest>
void emit(Event&& event, Slot&& slot, Rest&&... rest) {
    slot(std::forward<Event>(event));
    (static_cast<void>(rest(std::forward<Event>(event))), ...);
}

} // namespace signals
