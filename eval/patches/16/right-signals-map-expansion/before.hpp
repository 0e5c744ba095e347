#pragma once

namespace relay {
template <class... Events>
struct EventList {
    static constexpr unsigned count = sizeof...(Events);
};

namespace impl {
template <template <class> class Wrap, class Done, class... Todo>
struct WrapLoop {
    using type = Done;
};
template <template <class> class Wrap, class... Done, class Next, class... Todo>
struct WrapLoop<Wrap, EventList<Done...>, Next, Todo...> {
    using type = typename WrapLoop<Wrap, EventList<Done..., Wrap<Next>>, Todo...>::type;
};
} // namespace impl

/// Turns a list of events into the list of their slots, queues, and so on.
template <template <class> class Wrap, class List>
struct WrapEach;

template <template <class> class Wrap, class... Events>
struct WrapEach<Wrap, EventList<Events...>> {
    using type = typename impl::WrapLoop<Wrap, EventList<>, Events...>::type;
};

template <template <class> class Wrap, class List>
using WrapEachT = typename WrapEach<Wrap, List>::type;
} // namespace relay
