#pragma once
#include <cstddef>
#include <type_traits>
#include <utility>

namespace ecs {

template <class... Components> struct archetype {};

namespace detail {
template <class T> struct key {};
template <std::size_t I, class T> struct slot : key<T> {};
template <class Seq, class... Cs> struct slots;
template <std::size_t... I, class... Cs> struct slots<std::index_sequence<I...>, Cs...> : slot<I, Cs>... {};

template <class T, class A> struct holds;
template <class T, class... Cs>
struct holds<T, archetype<Cs...>>
    : std::bool_constant<__is_convertible(slots<std::index_sequence_for<Cs...>, Cs...>&, key<T>&)> {};
}  // namespace detail

// Whether the archetype has a component of type T.
template <class T, class Archetype>
inline constexpr bool has_component = detail::holds<T, Archetype>::value;

}  // namespace ecs
