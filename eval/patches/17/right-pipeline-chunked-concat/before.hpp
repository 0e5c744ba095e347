#pragma once

namespace flow {

template <class... Stages>
struct pipeline {
    static constexpr int depth = sizeof...(Stages);
};

namespace detail {
template <class... Pipelines>
struct join;

template <class... A>
struct join<pipeline<A...>> {
    using type = pipeline<A...>;
};

template <class... A, class... B, class... Rest>
struct join<pipeline<A...>, pipeline<B...>, Rest...> : join<pipeline<A..., B...>, Rest...> {};
}  // namespace detail

// The stages of all the pipelines, in order.
template <class... Pipelines>
using chain = typename detail::join<pipeline<>, Pipelines...>::type;

}  // namespace flow
