#pragma once

namespace web {

template <class... Handlers>
struct chain {
    static constexpr unsigned length = sizeof...(Handlers);
};

// Joins chains of middleware, in order.
template <class... Chains> struct join;

template <>
struct join<> { using type = chain<>; };

template <class... A>
struct join<chain<A...>> { using type = chain<A...>; };

template <class... A, class... B, class... Rest>
struct join<chain<A...>, chain<B...>, Rest...> {
    using type = typename join<chain<A..., B...>, Rest...>::type;
};

// Fast track: eight chains in one step.
template <class... A, class... B, class... C, class... D, class... E, class... F, class... G, class... H,
          class... Rest>
struct join<chain<A...>, chain<B...>, chain<C...>, chain<D...>, chain<E...>, chain<F...>, chain<G...>,
            chain<H...>, Rest...> {
    using type = typename join<chain<A..., B..., C..., D..., E..., F..., G..., H...>, Rest...>::type;
};

template <class... Chains>
using join_t = typename join<Chains...>::type;

} // namespace web
