#pragma once
#include <cstddef>
#include <type_traits>

namespace tl {

template <class... Ts>
struct list {};

namespace detail {

template <class Todo, class... Done>
struct flip;

template <class... Done>
struct flip<list<>, Done...>
{
    using type = list<Done...>;
};

template <class H, class... Ts, class... Done>
struct flip<list<H, Ts...>, Done...> : flip<list<Ts...>, H, Done...> {};

template <class... Ts>
struct reversed
{
    using type = typename flip<list<Ts...>>::type;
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
