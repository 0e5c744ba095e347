#pragma once

#include <cstddef>

namespace router {

template <class... Routes>
struct routes {
    static constexpr std::size_t size = sizeof...(Routes);
};

// Concatenates the route tables of several modules.
template <class... Tables>
struct merge {
    using type = routes<>;
};

template <class... A>
struct merge<routes<A...>> {
    using type = routes<A...>;
};

template <class... A, class... B, class... Rest>
struct merge<routes<A...>, routes<B...>, Rest...> {
    using type = typename merge<routes<A..., B...>, Rest...>::type;
};

// Eight tables a step.
template <class... A, class... B, class... C, class... D, class... E, class... F, class... G, class... H,
          class... I, class... Rest>
struct merge<routes<A...>, routes<B...>, routes<C...>, routes<D...>, routes<E...>, routes<F...>, routes<G...>,
             routes<H...>, routes<I...>, Rest...> {
    using type = typename merge<routes<A..., B..., C..., D..., E..., G..., F..., H..., I...>, Rest...>::type;
};

template <class... Tables>
using merge_t = typename merge<Tables...>::type;

} // namespace router
