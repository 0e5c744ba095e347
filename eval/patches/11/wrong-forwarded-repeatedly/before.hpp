#pragma once
#include <utility>

namespace pubsub {

template <class Event>
struct counter {
    int seen = 0;
    constexpr void operator()(const Event&) { ++seen; }
};

// Hands the event to each subscriber in turn.
template <class Event>
constexpr void publish(Event&&) {}

template <class Event, class Sub, class... Rest>
constexpr void publish(Event&& event, Sub& sub, Rest&... rest) {
    if constexpr (sizeof...(Rest) == 0) {
        sub(std::forward<Event>(event));
    } else {
        sub(event);
        pubsub::publish(std::forward<Event>(event), rest...);
    }
}

} // namespace pubsub
