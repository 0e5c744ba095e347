#pragma once

#include <cstddef>
#include <type_traits>

namespace ecs {

template <class... Components>
struct archetype {};

template <class Wanted>
constexpr std::size_t slot_of(archetype<>) noexcept {
    return 0;
}

// The first slot that holds Wanted, or the number of slots if none does.
template <class Wanted, class First, class... Others>
constexpr std::size_t slot_of(archetype<First, Others...>) noexcept {
    if constexpr (std::is_same<Wanted, First>::value)
        return 0;
    else
        return 1 + ecs::slot_of<Wanted>(archetype<Others...>{});
}

} // namespace ecs
