#pragma once
#include <cstddef>
#include <initializer_list>

namespace turnstile {

template <class Source, class Event, class Target>
struct row {};

template <class... Rows>
struct table {};

namespace detail {
constexpr std::size_t first_hit(std::initializer_list<bool> hits) {
    std::size_t index = 0;
    for (bool hit : hits) {
        if (hit) break;
        ++index;
    }
    return index;
}
}  // namespace detail

// The target of the first row for (State, Event). With no such row the machine stays in State.
template <class Table, class State, class Event>
struct next_state {};

template <class... S, class... E, class... T, class State, class Event>
struct next_state<table<row<S, E, T>...>, State, Event> {
    using type = __type_pack_element<
        detail::first_hit({(__is_same(S, State) && __is_same(E, Event))..., true}), T..., State>;
};

template <class Table, class State, class Event>
using next_state_t = typename next_state<Table, State, Event>::type;

}  // namespace turnstile
