#pragma once
namespace reactive {

template <class... Ts>
struct inputs {};

template <class T>
struct observer {
    int subscription = -1;
};

// inputs<A, B> becomes inputs<observer<A>, observer<B>>.
template <class Inputs>
struct observed;

namespace detail {
template <class T, class List>
struct prepend;
template <class T, class... Ts>
struct prepend<T, inputs<Ts...>> {
    using type = inputs<T, Ts...>;
};
}  // namespace detail

template <>
struct observed<inputs<>> {
    using type = inputs<>;
};

template <class T, class... Ts>
struct observed<inputs<T, Ts...>> {
    using type = typename detail::prepend<observer<T>, typename observed<inputs<Ts...>>::type>::type;
};

template <class Inputs>
using observed_t = typename observed<Inputs>::type;

}  // namespace reactive
