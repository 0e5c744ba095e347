#pragma once
#include <cstddef>
#include <type_traits>

namespace ecs {

// How often component C appears among Cs.
template <class C, class... Cs>
inline constexpr std::size_t occurrences = (std::size_t{0} + ... + std::size_t{__is_same(C, Cs)});

template <class... Cs>
struct archetype {
    template <class C>
    static constexpr bool has_once = occurrences<C, Cs...> == 1;
};

} // namespace ecs
