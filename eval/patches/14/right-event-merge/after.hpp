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

// Fast track: eight lists in one step.
template <typename... A, typename... B, typename... C, typename... D,
          typename... E, typename... F, typename... G, typename... H, typename... Rest>
struct merge<events<A...>, events<B...>, events<C...>, events<D...>,
             events<E...>, events<F...>, events<G...>, events<H...>, Rest...> {
    typedef typename merge<events<A..., B..., C..., D..., E..., F..., G..., H...>, Rest...>::type type;
};

} // namespace fsm
