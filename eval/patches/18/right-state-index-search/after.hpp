#pragma once
#include <type_traits>

namespace fsm {

template <class... States>
struct states {};

namespace detail {
template <class S, class... States>
constexpr int find_state()
{
    const bool same[] = {std::is_same<S, States>::value..., false};
    for (int i = 0; i != static_cast<int>(sizeof...(States)); ++i)
        if (same[i]) return i;
    return -1;
}
} // namespace detail

// The position of the first S in the set, or -1.
template <class S, class Set>
struct state_index;

template <class S, class... States>
struct state_index<S, states<States...>> : std::integral_constant<int, detail::find_state<S, States...>()> {};

} // namespace fsm
