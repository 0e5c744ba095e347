#pragma once

namespace fsm {

template <class... Events>
struct events {
    static constexpr unsigned count = sizeof...(Events);
};

// Joins the event lists of several states, keeping order and duplicates.
template <class... Lists>
struct merge;

template <>
struct merge<> {
    using type = events<>;
};

template <class... A>
struct merge<events<A...>> {
    using type = events<A...>;
};

template <class... A, class... B, class... Rest>
struct merge<events<A...>, events<B...>, Rest...> {
    using type = typename merge<events<A..., B...>, Rest...>::type;
};

// Fast track: take eight lists in one step.
template <class... A, class... B, class... C, class... D,
          class... E, class... F, class... G, class... H, class... Rest>
struct merge<events<A...>, events<B...>, events<C...>, events<D...>,
             events<E...>, events<F...>, events<G...>, events<H...>, Rest...> {
    using type = typename merge<events<A..., B..., C..., D..., E..., F..., G..., H...>, Rest...>::type;
};

template <class... Lists>
using merge_t = typename merge<Lists...>::type;

}  // namespace fsm
