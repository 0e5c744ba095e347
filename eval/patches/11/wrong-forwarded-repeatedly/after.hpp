#pragma once
#include <utility>

namespace pubsub {

template <class Event>
struct counter {
    int seen = 0;
    constexpr void operator()(const Event&) { ++seen; }
};

// Hands the event to each subscriber in turn.
template <class Event, class... Subs>
constexpr void publish([[maybe_unused]] Event&& event, Subs&... subs) {
    (static_cast<void>(subs(std::forward<Event>(event))), ...);
}

} // namespace pubsub
