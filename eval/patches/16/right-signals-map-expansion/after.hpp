#pragma once

namespace relay {
template <class... Events>
struct EventList {
    static constexpr unsigned count = sizeof...(Events);
};

/// Turns a list of events into the list of their slots, queues, and so on.
template <template <class> class Wrap, class List>
struct WrapEach;

template <template <class> class Wrap, class... Events>
struct WrapEach<Wrap, EventList<Events...>> {
    using type = EventList<Wrap<Events>...>;
};

template <template <class> class Wrap, class List>
using WrapEachT = typename WrapEach<Wrap, List>::type;
} // namespace relay
