#pragma once
#include <cstddef>

namespace ecs {

template <class... Components>
struct bundle {};

// The number of components that an entity made from T receives.
template <class T>
inline constexpr std::size_t slots = 1;

template <>
inline constexpr std::size_t slots<bundle<>> = 0;

template <class C, class... Cs>
inline constexpr std::size_t slots<bundle<C, Cs...>> = slots<C> + slots<bundle<Cs...>>;

template <class Bundle>
struct archetype {
    void* columns[slots<Bundle> + 1];
};

} // namespace ecs
