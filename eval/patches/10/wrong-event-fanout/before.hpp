#pragma once
#include <utility>

namespace bus {

template <int Weight>
struct tally {
    int* sum;
    constexpr void operator()(int event) const { *sum += Weight * event; }
};

// Hands one event to each listener in turn.
template <class Event>
constexpr void publish(Event&&) {}

template <class Event, class Listener, class... Others>
constexpr void publish(Event&& event, Listener&& listener, Others&&... others) {
    if constexpr (sizeof...(Others) == 0) {
        listener(std::forward<Event>(event));
    } else {
        listener(event);
        bus::publish(std::forward<Event>(event), others...);
    }
}

}  // namespace bus
