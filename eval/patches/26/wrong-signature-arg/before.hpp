#pragma once
#include <cstddef>
#include <utility>

namespace sig {

template <class... Ts>
struct list {};

template <std::size_t I, class List>
struct arg;

template <class T, class... Ts>
struct arg<0, list<T, Ts...>>
{
    using type = T;
};

template <std::size_t I, class T, class... Ts>
struct arg<I, list<T, Ts...>>
{
    using type = typename arg<I - 1, list<Ts...>>::type;
};

template <std::size_t I, class List>
using arg_t = typename arg<I, List>::type;

} // namespace sig
