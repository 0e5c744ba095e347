#pragma once

namespace rpc {

template <class... Params>
struct signature {};

// What stands for a parameter while its call is in flight.
template <class T>
struct pending {};

namespace detail {
template <class T, class Signature>
struct prepend;

template <class T, class... Params>
struct prepend<T, signature<Params...>> {
    using type = signature<T, Params...>;
};
}  // namespace detail

// signature<A, B> becomes signature<pending<A>, pending<B>>.
template <class Signature>
struct deferred;

template <>
struct deferred<signature<>> {
    using type = signature<>;
};

template <class Head, class... Tail>
struct deferred<signature<Head, Tail...>> {
    using type = typename detail::prepend<pending<Head>, typename deferred<signature<Tail...>>::type>::type;
};

template <class Signature>
using deferred_t = typename deferred<Signature>::type;

}  // namespace rpc
