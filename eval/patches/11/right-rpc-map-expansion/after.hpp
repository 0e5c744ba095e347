#pragma once

namespace rpc {

template <class... Params>
struct signature {};

// What stands for a parameter while its call is in flight.
template <class T>
struct pending {};

// signature<A, B> becomes signature<pending<A>, pending<B>>.
template <class Signature>
struct deferred;

template <class... Params>
struct deferred<signature<Params...>> {
    using type = signature<pending<Params>...>;
};

template <class Signature>
using deferred_t = typename deferred<Signature>::type;

}  // namespace rpc
