#pragma once
#include <type_traits>

namespace ecs {
template <class... Components>
struct signature {};

namespace detail {
template <class T, class... Ts>
struct among : std::false_type {};

template <class T, class Head, class... Tail>
struct among<T, Head, Tail...> : std::bool_constant<std::is_same_v<T, Head> || among<T, Tail...>::value> {};
}  // namespace detail

// Whether an entity has every component that a system needs.
template <class Has, class Needs>
struct satisfies;

template <class... Has, class... Needs>
struct satisfies<signature<Has...>, signature<Needs...>>
    : std::bool_constant<(detail::among<Needs, Has...>::value && ...)> {};
}  // namespace ecs
