#pragma once

#include <cstddef>
#include <utility>

namespace rpc {

template <class... Ts>
struct params {};

namespace detail {
template <std::size_t I, class T>
struct slot {};

template <class Indices, class... Ts>
struct slots;

template <std::size_t... I, class... Ts>
struct slots<std::index_sequence<I...>, Ts...> : slot<I, Ts>... {};

template <std::size_t I, class T>
T select(const slot<I, T>*);

template <std::size_t I, class... Ts>
struct nth {
    using type = decltype(detail::select<I>(static_cast<slots<std::index_sequence_for<Ts...>, Ts...>*>(nullptr)));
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
