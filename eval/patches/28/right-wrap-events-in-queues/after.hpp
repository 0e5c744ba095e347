#pragma once

namespace bus {

template <class... Ts>
struct list {};

template <class Event>
struct queue;

template <class T, class List>
struct prepend;

template <class T, class... Ts>
struct prepend<T, list<Ts...>> {
    using type = list<T, Ts...>;
};

// One queue for each event type, in the same order.
template <class Events>
struct queues_for;

template <class... Events>
struct queues_for<list<Events...>> {
    using type = list<queue<Events>...>;
};

template <class Events>
using queues_for_t = typename queues_for<Events>::type;

} // namespace bus
