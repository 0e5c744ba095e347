#pragma once
#include <type_traits>

namespace ecs {

template <class... Components>
struct archetype {};

namespace detail {
template <bool...>
struct bools;

// The two lists are equal only if every comparison is false.
template <class C, class... Cs>
inline constexpr bool among =
    !std::is_same_v<bools<false, __is_same(C, Cs)...>, bools<__is_same(C, Cs)..., false>>;
}  // namespace detail

template <class Archetype, class C>
inline constexpr bool has_component = false;

template <class... Cs, class C>
inline constexpr bool has_component<archetype<Cs...>, C> = detail::among<C, Cs...>;

}  // namespace ecs
