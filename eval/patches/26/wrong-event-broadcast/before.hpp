#pragma once
#include <cstddef>
#include <utility>

namespace bus {

namespace detail {
template <class Event>
void deliver(Event&&) {}

template <class Event, class L, class... Ls>
void deliver(Event&& event, L& listener, Ls&... rest)
{
    if constexpr (sizeof...(Ls) == 0)
        static_cast<void>(listener(std::forward<Event>(event)));
    else
    {
        static_cast<void>(listener(event));
        detail::deliver(std::forward<Event>(event), rest...);
    }
}
} // namespace detail

// Hands the event to each listener in turn.
template <class Event, class... Ls>
void broadcast(Event&& event, Ls&&... listeners)
{
    detail::deliver(std::forward<Event>(event), listeners...);
}

} // namespace bus
