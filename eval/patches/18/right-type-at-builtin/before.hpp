#pragma once
#include <cstddef>

namespace tlist {

template <class... Ts>
struct list {};

namespace detail {
template <std::size_t I, class... Ts>
struct pick;

template <class T, class... Ts>
struct pick<0, T, Ts...> {
    using type = T;
};

template <std::size_t I, class T, class... Ts>
struct pick<I, T, Ts...> {
    using type = typename pick<I - 1, Ts...>::type;
};
} // namespace detail

// The I-th type of a list. Has no `type` if there is none.
template <std::size_t I, class List>
struct at {};

template <std::size_t I, class... Ts>
    requires(I < sizeof...(Ts))
struct at<I, list<Ts...>> {
    using type = typename detail::pick<I, Ts...>::type;
};

template <std::size_t I, class List>
using at_t = typename at<I, List>::type;

} // namespace tlist
