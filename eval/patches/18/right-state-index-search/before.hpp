#pragma once
#include <type_traits>

namespace fsm {

template <class... States>
struct states {};

// The position of the first S in the set, or -1.
template <class S, class Set>
struct state_index;

template <class S>
struct state_index<S, states<>> : std::integral_constant<int, -1> {};

template <class S, class Head, class... Tail>
struct state_index<S, states<Head, Tail...>>
    : std::integral_constant<int, (std::is_same<S, Head>::value                 ? 0
                                   : state_index<S, states<Tail...>>::value < 0 ? -1
                                                                                : state_index<S, states<Tail...>>::value + 1)> {};

} // namespace fsm
