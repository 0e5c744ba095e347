#pragma once

namespace plug {

template <class... Ts>
struct list {};

namespace detail {
template <class List>
struct joiner {
    using type = List;
};

template <class... A, class... B>
joiner<list<A..., B...>> operator+(joiner<list<A...>>, joiner<list<B...>>);
} // namespace detail

// Joins the plugin lists of several modules.
template <class... Lists>
struct concat;

template <>
struct concat<> {
    using type = list<>;
};

template <class... A>
struct concat<list<A...>> {
    using type = list<A...>;
};

template <class... A, class... B, class... Rest>
struct concat<list<A...>, list<B...>, Rest...> {
    using type = typename decltype((detail::joiner<list<A..., B...>>{} + ... + detail::joiner<Rest>{}))::type;
};

template <class... Lists>
using concat_t = typename concat<Lists...>::type;

} // namespace plug
