#pragma once

#include <cstddef>
#include <type_traits>

namespace fsm {

template <class... States>
struct states {
    static constexpr std::size_t count = sizeof...(States);
};

// The position of a state, or the count if it is not listed.
template <class S, class List>
struct state_index;

template <class S>
struct state_index<S, states<>> {
    static constexpr std::size_t value = 0;
};

template <class S, class Head, class... Tail>
struct state_index<S, states<Head, Tail...>> {
    static constexpr std::size_t value =
        std::is_same_v<S, Head> ? 0 : 1 + state_index<S, states<Tail...>>::value;
};

template <class S, class List>
inline constexpr std::size_t state_index_v = state_index<S, List>::value;

} // namespace fsm
