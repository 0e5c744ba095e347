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
    constexpr bool hit[] = {__is_same(Wanted, Head), __is_same(Wanted, Tail)...};
    for (std::size_t i = 0; i <= sizeof...(Tail); ++i) {
        if (hit[i]) return static_cast<std::ptrdiff_t>(i);
    }
    return absent;
}

}  // namespace ecs
