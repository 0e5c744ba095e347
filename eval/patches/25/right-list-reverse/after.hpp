#pragma once
#include <utility>
#include <cstddef>
#include <type_traits>

namespace tl {

template <class... Ts>
struct list {};

namespace detail {

template <class Is, class... Ts>
struct flip;

template <std::size_t... I, class... Ts>
struct flip<std::index_sequence<I...>, Ts...>
{
    using type = list<__type_pack_element<sizeof...(Ts) - 1 - I, Ts...>...>;
};

template <class... Ts>
struct reversed
{
    using type = typename flip<std::make_index_sequence<sizeof...(Ts)>, Ts...>::type;
};

} // namespace detail

template <class L>
struct reverse {};

template <class... Ts>
struct reverse<list<Ts...>>
{
    using type = typename detail::reversed<Ts...>::type;
};

template <class L>
using reverse_t = typename reverse<L>::type;

} // namespace tl
