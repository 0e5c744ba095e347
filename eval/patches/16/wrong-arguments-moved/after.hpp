#pragma once
#include <cstddef>
#include <utility>

namespace pubsub {

struct stats {
    std::size_t delivered;
};

template <class Event>
void deliver(Event&&) {}

template <class Event, class Sink, class... Rest>
void deliver(Event&& event, Sink& sink, Rest&... rest) {
    sink.receive(event);
    (static_cast<void>(rest.receive(std::forward<Event>(event))), ...);
}

template <class Event, class... Sinks>
stats publish(Event&& event, Sinks&... sinks) {
    pubsub::deliver(std::forward<Event>(event), sinks...);
    return {sizeof...(Sinks)};
}

} // namespace pubsub
