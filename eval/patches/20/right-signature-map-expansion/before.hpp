#pragma once

namespace rpcgen {
template <class... Ts>
struct params {};

namespace detail {
template <class T, class List>
struct prepend;

template <class T, class... Ts>
struct prepend<T, params<Ts...>> {
    using type = params<T, Ts...>;
};

template <template <class> class Trait, class List>
struct map;

template <template <class> class Trait>
struct map<Trait, params<>> {
    using type = params<>;
};

template <template <class> class Trait, class T, class... Ts>
struct map<Trait, params<T, Ts...>> {
    using type = typename prepend<typename Trait<T>::type, typename map<Trait, params<Ts...>>::type>::type;
};
} // namespace detail

// The parameters, each T replaced by Trait<T>::type.
template <template <class> class Trait, class List>
using marshalled = typename detail::map<Trait, List>::type;
} // namespace rpcgen
