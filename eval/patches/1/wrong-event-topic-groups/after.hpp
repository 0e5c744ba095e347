#pragma once
#include <cstddef>

namespace herald {

// A named set of events, which may stand wherever an event does in a subscription.
template <class... Topics>
struct group {};

template <class... Events>
struct event_list {
    static constexpr std::size_t size = sizeof...(Events);
};

namespace detail {
template <class Event>
struct events_of {
    using type = event_list<Event>;
};

template <class... Members>
struct events_of<group<Members...>> {
    using type = event_list<Members...>;
};

template <class Done, class... Lists>
struct join {
    using type = Done;
};

template <class... A, class... B, class... Rest>
struct join<event_list<A...>, event_list<B...>, Rest...> : join<event_list<A..., B...>, Rest...> {};

template <class... A, class... B, class... C, class... D, class... E, class... F, class... G, class... Rest>
struct join<event_list<A...>, event_list<B...>, event_list<C...>, event_list<D...>, event_list<E...>,
            event_list<F...>, event_list<G...>, Rest...>
    : join<event_list<A..., B..., C..., D..., E..., F..., G...>, Rest...> {};

template <class Done, class... Topics>
struct expand : join<Done, typename events_of<Topics>::type...> {};
}  // namespace detail

// The events that a subscriber to these topics receives, in order.
template <class... Topics>
using subscription_t = typename detail::expand<event_list<>, Topics...>::type;

}  // namespace herald
