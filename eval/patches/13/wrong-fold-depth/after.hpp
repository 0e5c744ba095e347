#pragma once
#include <cstddef>
#include <type_traits>

namespace fsm {

template <class... States>
struct states {};

// Whether the machine has the state.
template <class S, class List>
struct has_state;

template <class S, class... All>
struct has_state<S, states<All...>> : std::bool_constant<(__is_same(S, All) || ...)> {};

template <class From, class To, class List>
inline constexpr bool valid_edge = has_state<From, List>::value && has_state<To, List>::value;

} // namespace fsm
