#pragma once

namespace fsm {

template <class... Events>
struct events {
    static constexpr unsigned size = sizeof...(Events);
};

template <class... Lists>
struct join;

template <>
struct join<> {
    using type = events<>;
};

template <class... A>
struct join<events<A...>> {
    using type = events<A...>;
};

template <class... A, class... B, class... Rest>
struct join<events<A...>, events<B...>, Rest...> {
    using type = typename join<events<A..., B...>, Rest...>::type;
};

template <class... A, class... B, class... C, class... D, class... E, class... F, class... G,
          class... H, class... Rest>
struct join<events<A...>, events<B...>, events<C...>, events<D...>, events<E...>, events<F...>,
            events<G...>, events<H...>, Rest...> {
    using type =
        typename join<events<A..., B..., C..., D..., E..., F..., G..., H...>, Rest...>::type;
};

template <class... Lists>
using join_t = typename join<Lists...>::type;

} // namespace fsm
