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

template <>
struct queues_for<list<>> {
    using type = list<>;
};

template <class Event, class... Events>
struct queues_for<list<Event, Events...>> {
    using type = typename prepend<queue<Event>, typename queues_for<list<Events...>>::type>::type;
};

template <class Events>
using queues_for_t = typename queues_for<Events>::type;

} // namespace bus
