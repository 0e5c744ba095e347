#pragma once
#include <cstddef>
#include <type_traits>

namespace ecs {

// How often component C appears among Cs.
template <class C, class... Cs>
inline constexpr std::size_t occurrences = 0;

template <class C, class Head, class... Tail>
inline constexpr std::size_t occurrences<C, Head, Tail...> =
    std::size_t{std::is_same_v<C, Head>} + occurrences<C, Tail...>;

template <class... Cs>
struct archetype {
    template <class C>
    static constexpr bool has_once = occurrences<C, Cs...> == 1;
};

} // namespace ecs
