#pragma once
#include <cstddef>
#include <type_traits>

namespace ecs {

template <class... Components>
struct Archetype {};

inline constexpr std::ptrdiff_t absent = -1;

// Where a component first appears in an archetype, or `absent`.
template <class Wanted>
constexpr std::ptrdiff_t slot_of(Archetype<>) noexcept {
    return absent;
}

template <class Wanted, class Head, class... Tail>
constexpr std::ptrdiff_t slot_of(Archetype<Head, Tail...>) noexcept {
    if constexpr (std::is_same_v<Wanted, Head>) {
        return 0;
    } else {
        const std::ptrdiff_t later = ecs::slot_of<Wanted>(Archetype<Tail...>{});
        return later == absent ? absent : later + 1;
    }
}

}  // namespace ecs
