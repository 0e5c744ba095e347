#pragma once
#include <type_traits>

namespace ecs {

template <class... Components>
struct archetype {};

template <class C, class Archetype>
inline constexpr bool has = false;

namespace detail {
template <class> struct key {};
template <class... Cs> struct key_set : key<Cs>... {};
}  // namespace detail

template <class C, class First, class... Rest>
inline constexpr bool has<C, archetype<First, Rest...>> =
    __is_same(C, First) || __is_base_of(detail::key<C>, detail::key_set<Rest...>);

template <class Archetype, class... Wanted>
inline constexpr bool matches = (has<Wanted, Archetype> && ...);

}  // namespace ecs
