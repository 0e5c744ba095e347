#pragma once

#include <cstddef>

namespace rpc {

template <class... Ts>
struct params {};

namespace detail {
template <std::size_t I, class T, class... Ts>
struct nth {
    using type = typename nth<I - 1, Ts...>::type;
};

template <class T, class... Ts>
struct nth<0, T, Ts...> {
    using type = T;
};
} // namespace detail

// The declared type of parameter I.
template <std::size_t I, class Params>
struct param;

template <std::size_t I, class... Ts>
struct param<I, params<Ts...>> {
    static_assert(I < sizeof...(Ts), "no such parameter");
    using type = typename detail::nth<I, Ts...>::type;
};

template <std::size_t I, class Params>
using param_t = typename param<I, Params>::type;

} // namespace rpc
