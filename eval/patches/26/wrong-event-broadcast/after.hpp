#pragma once
#include <cstddef>
#include <utility>

namespace bus {

// Hands the event to each listener in turn.
template <class Event, class... Ls>
void broadcast([[maybe_unused]] Event&& event, Ls&&... listeners)
{
    const int in_order[] = {0, (static_cast<void>(listeners(std::forward<Event>(event))), 0)...};
    static_cast<void>(in_order);
}

} // namespace bus
