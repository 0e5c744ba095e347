#pragma once
#include <cstddef>
#include <utility>

namespace rpc {
namespace detail {

template <std::size_t I, class... Ts>
struct nth {};

template <class T, class... Ts>
struct nth<0, T, Ts...> {
    using type = T;
};

template <std::size_t I, class T, class... Ts>
struct nth<I, T, Ts...> : nth<I - 1, Ts...> {};

}  // namespace detail

// The type of parameter I. Past the end, this is a substitution failure.
template <std::size_t I, class... Parameters>
using parameter_t = typename detail::nth<I, Parameters...>::type;

}  // namespace rpc
