#pragma once

namespace rpc {

template <class... Ts> struct batch {};
template <class T> struct pending { int ticket; };

// batch<A, B> becomes batch<pending<A>, pending<B>>.
template <class Batch> struct replies;

template <class... Calls>
struct replies<batch<Calls...>> {
    typedef batch<pending<Calls>...> type;
};

} // namespace rpc
