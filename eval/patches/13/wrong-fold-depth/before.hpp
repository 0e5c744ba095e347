#pragma once
#include <cstddef>
#include <type_traits>

namespace fsm {

template <class... States>
struct states {};

// Whether the machine has the state.
template <class S, class List>
struct has_state;

template <class S>
struct has_state<S, states<>> : std::false_type {};

template <class S, class... Rest>
struct has_state<S, states<S, Rest...>> : std::true_type {};

template <class S, class First, class... Rest>
struct has_state<S, states<First, Rest...>> : has_state<S, states<Rest...>> {};

template <class From, class To, class List>
inline constexpr bool valid_edge = has_state<From, List>::value && has_state<To, List>::value;

} // namespace fsm
