#pragma once

namespace bus {

template <class... Events>
struct event_list {
    using type = event_list;
    static constexpr unsigned size = sizeof...(Events);
};

// The events that a source emits. A plain list stands for itself.
template <class Source>
struct emitted {
    using type = Source;
};

namespace detail {

template <class... Lists>
struct splice {};

template <class... A>
struct splice<event_list<A...>> : event_list<A...> {};

template <class... A, class... B, class... Rest>
struct splice<event_list<A...>, event_list<B...>, Rest...> : splice<event_list<A..., B...>, Rest...> {};

template <class... A, class... B, class... C, class... D, class... Rest>
struct splice<event_list<A...>, event_list<B...>, event_list<C...>, event_list<D...>, Rest...>
    : splice<event_list<A..., B..., C..., D...>, Rest...> {};

template <class... A, class... B, class... C, class... D, class... E, class... F, class... G, class... H, class... I,
          class... Rest>
struct splice<event_list<A...>, event_list<B...>, event_list<C...>, event_list<D...>, event_list<E...>,
              event_list<F...>, event_list<G...>, event_list<H...>, event_list<I...>, Rest...>
    : splice<event_list<A..., B..., C..., D..., E..., F..., G..., H..., I...>, Rest...> {};

} // namespace detail

template <class... Sources>
struct all_events : detail::splice<event_list<>, typename emitted<Sources>::type...> {};

template <class... Sources>
using all_events_t = typename all_events<Sources...>::type;

} // namespace bus
