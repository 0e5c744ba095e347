#pragma once
#include <cstddef>

namespace ecs {

template <class... Components>
struct bundle {};

// Bytes that an entity needs. Specialise footprint<bundle<A, B>> for components that are stored packed.
template <class Bundle>
struct footprint;

template <>
struct footprint<bundle<>> {
    static constexpr std::size_t value = 0;
};

template <class C, class... Cs>
struct footprint<bundle<C, Cs...>> {
    static constexpr std::size_t value = (sizeof(C) + ... + sizeof(Cs));
};

template <class... Cs>
inline constexpr std::size_t footprint_v = footprint<bundle<Cs...>>::value;

} // namespace ecs
