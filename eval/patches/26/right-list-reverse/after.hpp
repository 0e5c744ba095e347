#pragma once
#include <cstddef>
#include <utility>

namespace meta {

template <class... Ts>
struct list {};

namespace detail {
template <class Seq, class... Ts>
struct flip;

template <std::size_t... I, class... Ts>
struct flip<std::index_sequence<I...>, Ts...>
{
    using type = list<__type_pack_element<sizeof...(Ts) - 1 - I, Ts...>...>;
};
} // namespace detail

template <class List>
struct reverse {};

template <class... Ts>
struct reverse<list<Ts...>>
{
    using type = typename detail::flip<std::make_index_sequence<sizeof...(Ts)>, Ts...>::type;
};

template <class List>
using reverse_t = typename reverse<List>::type;

} // namespace meta
