#pragma once
#include <utility>

namespace ui {

template <class Event, class... Listeners>
void broadcast([[maybe_unused]] Event&& event, Listeners&&... listeners) {
    const int in_order[] = {0, (void(listeners(std::forward<Event>(event))), 0)...};
    (void)in_order;
}

} // namespace ui
