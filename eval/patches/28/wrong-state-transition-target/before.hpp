#pragma once

#include <cstddef>

namespace fsm {

inline constexpr int no_state = -1;

template <int From, int Event, int To>
struct row {
    static constexpr int from = From, event = Event, to = To;
};

// The target of the first row that matches the state and the event.
template <int State, int Event, class... Rows>
struct next_state {
    static constexpr int value = no_state;
};

template <int State, int Event, class Row, class... Rows>
struct next_state<State, Event, Row, Rows...> {
    static constexpr int value =
        Row::from == State && Row::event == Event ? Row::to : next_state<State, Event, Rows...>::value;
};

} // namespace fsm
