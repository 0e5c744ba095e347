#pragma once
#include <cstddef>
#include <utility>

namespace rpc {
namespace detail {

template <std::size_t I, class T>
struct slot {
    using type = T;
};
struct no_slot {};

template <class Indices, class... Ts>
struct slots;
template <std::size_t... I, class... Ts>
struct slots<std::index_sequence<I...>, Ts...> : slot<I, Ts>... {};

template <std::size_t I, class T>
slot<I, T> pick(const slot<I, T>*);
template <std::size_t I>
no_slot pick(...);

template <std::size_t I, class... Ts>
struct nth : decltype(detail::pick<I>(static_cast<slots<std::index_sequence_for<Ts...>, Ts...>*>(nullptr))) {};

}  // namespace detail

// The type of parameter I. Past the end, this is a substitution failure.
template <std::size_t I, class... Parameters>
using parameter_t = typename detail::nth<I, Parameters...>::type;

}  // namespace rpc
