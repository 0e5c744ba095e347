#pragma once

namespace rpc {

template <class... Ts>
struct args {};

template <class T, class List>
struct prepend;

template <class T, class... Ts>
struct prepend<T, args<Ts...>> {
    using type = args<T, Ts...>;
};

// Applies a type function to each argument.
template <template <class> class F, class List>
struct map;

template <template <class> class F>
struct map<F, args<>> {
    using type = args<>;
};

template <template <class> class F, class Head, class... Tail>
struct map<F, args<Head, Tail...>> {
    using type = typename prepend<typename F<Head>::type, typename map<F, args<Tail...>>::type>::type;
};

template <template <class> class F, class List>
using map_t = typename map<F, List>::type;

}  // namespace rpc
