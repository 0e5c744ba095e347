#pragma once

#include <cstddef>
#include <initializer_list>

namespace fsm {

inline constexpr int no_state = -1;

template <int From, int Event, int To>
struct row {
    static constexpr int from = From, event = Event, to = To;
};

namespace detail {
constexpr int first_target(std::initializer_list<int> targets) {
    for (int target : targets)
        if (target != no_state)
            return target;
    return no_state;
}
} // namespace detail

// The target of the first row that matches the state and the event.
template <int State, int Event, class... Rows>
struct next_state {
    static constexpr int value = no_state;
};

template <int State, int Event, class Row, class... Rows>
struct next_state<State, Event, Row, Rows...> {
    static constexpr int value =
        detail::first_target({(Row::from == State && Row::event == Event ? Row::to : no_state),
                              (Rows::from == State && Rows::event == Event ? Rows::to : no_state)...});
};

} // namespace fsm
