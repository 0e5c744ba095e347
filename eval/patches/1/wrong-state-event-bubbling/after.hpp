#pragma once
#include <cstddef>
#include <initializer_list>

namespace nestor {

template <class State, class Event>
concept reacts_to = requires(State& state, const Event& event) { state.react(event); };

// The active states, innermost first.
template <class... States>
struct path {};

namespace detail {
constexpr std::size_t leading_misses(std::initializer_list<bool> hits) {
    std::size_t count = 0;
    for (bool hit : hits) {
        if (hit) break;
        ++count;
    }
    return count;
}

template <class Event, class... States>
struct bubble {
    static constexpr std::size_t value = detail::leading_misses({reacts_to<States, Event>...});
};
}  // namespace detail

// How many levels an event rises before a state reacts; the length of the path if none does.
template <class Path, class Event>
struct handler_depth;

template <class... States, class Event>
struct handler_depth<path<States...>, Event> {
    static constexpr std::size_t value = detail::bubble<Event, States...>::value;
};

template <class Path, class Event>
inline constexpr std::size_t handler_depth_v = handler_depth<Path, Event>::value;

}  // namespace nestor
