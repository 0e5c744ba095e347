#pragma once
#include <cstddef>

namespace meta {

template <class... Ts>
struct list {};

namespace detail {
template <class Done, class Todo>
struct flip;

template <class... Done>
struct flip<list<Done...>, list<>> { using type = list<Done...>; };

template <class... Done, class T, class... Todo>
struct flip<list<Done...>, list<T, Todo...>> : flip<list<T, Done...>, list<Todo...>> {};
} // namespace detail

template <class List>
struct reverse {};

template <class... Ts>
struct reverse<list<Ts...>>
{
    using type = typename detail::flip<list<>, list<Ts...>>::type;
};

template <class List>
using reverse_t = typename reverse<List>::type;

} // namespace meta
