#pragma once

namespace fsm {

template <typename... Events>
struct events {};

// Joins event lists, keeping their order and any duplicates.
template <typename... Lists>
struct merge;

template <>
struct merge<> { typedef events<> type; };

template <typename... A>
struct merge<events<A...>> { typedef events<A...> type; };

template <typename... A, typename... B, typename... Rest>
struct merge<events<A...>, events<B...>, Rest...> {
    typedef typename merge<events<A..., B...>, Rest...>::type type;
};

} // namespace fsm
