#pragma once

namespace wiring {

template <class... Ts>
struct list {};

template <class Source, class Sink>
struct route {};

template <class T, class List>
struct prepend;

template <class T, class... Ts>
struct prepend<T, list<Ts...>> {
    using type = list<T, Ts...>;
};

// Pairs each source with the sink at its position. The lists must be equally long.
template <class Sources, class Sinks>
struct connect;

template <>
struct connect<list<>, list<>> {
    using type = list<>;
};

template <class Source, class... Sources, class Sink, class... Sinks>
struct connect<list<Source, Sources...>, list<Sink, Sinks...>> {
    static_assert(sizeof...(Sources) == sizeof...(Sinks), "each source needs one sink");
    using type = typename prepend<route<Source, Sink>,
                                  typename connect<list<Sources...>, list<Sinks...>>::type>::type;
};

template <class Sources, class Sinks>
using connect_t = typename connect<Sources, Sinks>::type;

} // namespace wiring
