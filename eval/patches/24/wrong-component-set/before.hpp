#pragma once
#include <cstddef>
#include <type_traits>
#include <utility>

namespace ecs {

template <class... Components> struct archetype {};

namespace detail {
template <class T, class A> struct holds;
template <class T> struct holds<T, archetype<>> : std::false_type {};
template <class T, class... Cs> struct holds<T, archetype<T, Cs...>> : std::true_type {};
template <class T, class C, class... Cs> struct holds<T, archetype<C, Cs...>> : holds<T, archetype<Cs...>> {};
}  // namespace detail

// Whether the archetype has a component of type T.
template <class T, class Archetype>
inline constexpr bool has_component = detail::holds<T, Archetype>::value;

}  // namespace ecs
