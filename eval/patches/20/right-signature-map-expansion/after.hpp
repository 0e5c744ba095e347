#pragma once

namespace rpcgen {
template <class... Ts>
struct params {};

namespace detail {
template <template <class> class Trait, class List>
struct map;

template <template <class> class Trait, class... Ts>
struct map<Trait, params<Ts...>> {
    using type = params<typename Trait<Ts>::type...>;
};
} // namespace detail

// The parameters, each T replaced by Trait<T>::type.
template <template <class> class Trait, class List>
using marshalled = typename detail::map<Trait, List>::type;
} // namespace rpcgen
