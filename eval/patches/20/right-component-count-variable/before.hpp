#pragma once
#include <cstddef>
#include <type_traits>

namespace ecs {
namespace detail {
template <class T, class... Cs>
inline constexpr std::size_t tally = 0;

template <class T, class C, class... Cs>
inline constexpr std::size_t tally<T, C, Cs...> = (std::is_same_v<T, C> ? 1 : 0) + tally<T, Cs...>;
} // namespace detail

// How often exactly T is among the components.
template <class T, class... Components>
inline constexpr std::size_t occurrences = detail::tally<T, Components...>;

template <class... Components>
struct archetype {
    template <class T>
    static constexpr bool has_one = occurrences<T, Components...> == 1;
};
} // namespace ecs
