#pragma once

namespace rpc {

template <class... Ts> struct batch {};
template <class T> struct pending { int ticket; };

namespace detail {
template <class T, class Batch> struct prepend;
template <class T, class... Ts>
struct prepend<T, batch<Ts...>> { typedef batch<T, Ts...> type; };
} // namespace detail

// batch<A, B> becomes batch<pending<A>, pending<B>>.
template <class Batch> struct replies;

template <>
struct replies<batch<>> { typedef batch<> type; };

template <class Call, class... Calls>
struct replies<batch<Call, Calls...>> {
    typedef typename detail::prepend<pending<Call>, typename replies<batch<Calls...>>::type>::type type;
};

} // namespace rpc
