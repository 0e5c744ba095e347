#pragma once
#include <cstddef>
#include <utility>

namespace sig {

template <class... Ts>
struct list {};

namespace detail {
template <std::size_t I, class T>
struct slot {};

template <class Seq, class... Ts>
struct slots;

template <std::size_t... I, class... Ts>
struct slots<std::index_sequence<I...>, Ts...> : slot<I, Ts>... {};

template <std::size_t I, class T>
T pick(const slot<I, T>&);
} // namespace detail

template <std::size_t I, class List>
struct arg;

template <std::size_t I, class T, class... Ts>
struct arg<I, list<T, Ts...>>
{
    using type = decltype(detail::pick<I>(detail::slots<std::make_index_sequence<1 + sizeof...(Ts)>, T, Ts...>{}));
};

template <std::size_t I, class List>
using arg_t = typename arg<I, List>::type;

} // namespace sig
