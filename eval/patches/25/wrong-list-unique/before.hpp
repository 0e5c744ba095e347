#pragma once
#include <cstddef>
#include <type_traits>

namespace tl {

template <class... Ts>
struct list {};

namespace detail {

template <class T, class... Ts>
struct among : std::false_type {};

template <class T, class H, class... Ts>
struct among<T, H, Ts...> : std::bool_constant<std::is_same<T, H>::value || among<T, Ts...>::value> {};

template <class Seen, class... Ts>
struct sift
{
    using type = Seen;
};

template <class... Seen, class H, class... Ts>
struct sift<list<Seen...>, H, Ts...>
    : sift<std::conditional_t<among<H, Seen...>::value, list<Seen...>, list<Seen..., H>>, Ts...> {};

template <class L>
struct unique;

template <class... Ts>
struct unique<list<Ts...>>
{
    using type = typename sift<list<>, Ts...>::type;
};

} // namespace detail

// The list without its repeats.
template <class L>
using unique_t = typename detail::unique<L>::type;

} // namespace tl
