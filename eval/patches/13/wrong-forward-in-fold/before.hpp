#pragma once
#include <utility>

namespace bus {

// Hands the event to each subscriber in turn.
template <class Event>
constexpr void publish(Event&&) {}

template <class Event, class S, class... Ss>
constexpr void publish(Event&& event, S& subscriber, Ss&... others) {
    if constexpr (sizeof...(Ss) == 0) {
        subscriber.receive(std::forward<Event>(event));
    } else {
        subscriber.receive(event);
        bus::publish(std::forward<Event>(event), others...);
    }
}

struct tally {
    long total = 0;
    constexpr void receive(long amount) { total += amount; }
};

} // namespace bus
