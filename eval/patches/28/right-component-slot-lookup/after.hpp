#pragma once

#include <cstddef>
#include <type_traits>

#if defined(__has_builtin)
#if __has_builtin(__is_same)
#define ECS_SAME(A, B) __is_same(A, B)
#endif
#endif
#ifndef ECS_SAME
#define ECS_SAME(A, B) std::is_same<A, B>::value
#endif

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
    const bool hit[] = {ECS_SAME(Wanted, First), ECS_SAME(Wanted, Others)...};
    std::size_t slot = 0;
    while (slot <= sizeof...(Others) && !hit[slot])
        ++slot;
    return slot;
}

} // namespace ecs

#undef ECS_SAME
