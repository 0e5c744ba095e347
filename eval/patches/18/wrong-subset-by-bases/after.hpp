#pragma once
#include <type_traits>

namespace ecs {
template <class... Components>
struct signature {};

namespace detail {
template <class T>
struct tag {};

template <class... Ts>
struct tag_set : tag<Ts>... {};
}  // namespace detail

// Whether an entity has every component that a system needs.
template <class Has, class Needs>
struct satisfies;

template <class... Has, class... Needs>
struct satisfies<signature<Has...>, signature<Needs...>>
    : std::bool_constant<(__is_base_of(detail::tag<Needs>, detail::tag_set<Has...>) && ...)> {};
}  // namespace ecs
