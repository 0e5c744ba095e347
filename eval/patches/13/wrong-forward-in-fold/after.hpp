#pragma once
#include <utility>

namespace bus {

// Hands the event to each subscriber in turn.
template <class Event, class... Ss>
constexpr void publish([[maybe_unused]] Event&& event, Ss&... subscribers) {
    (static_cast<void>(subscribers.receive(std::forward<Event>(event))), ...);
}

struct tally {
    long total = 0;
    constexpr void receive(long amount) { total += amount; }
};

} // namespace bus
