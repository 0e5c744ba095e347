#pragma once
#include <type_traits>

namespace ecs {

template <class... Components>
struct archetype {};

namespace detail {
template <class C, class... Cs>
inline constexpr bool among = false;

template <class C, class Head, class... Tail>
inline constexpr bool among<C, Head, Tail...> = std::is_same_v<C, Head> || among<C, Tail...>;
}  // namespace detail

template <class Archetype, class C>
inline constexpr bool has_component = false;

template <class... Cs, class C>
inline constexpr bool has_component<archetype<Cs...>, C> = detail::among<C, Cs...>;

}  // namespace ecs
