#pragma once

#include <cstddef>
#include <type_traits>

namespace ecs {

#if defined(__has_builtin)
#if __has_builtin(__is_same)
#define ECS_SAME(A, B) __is_same(A, B)
#endif
#endif
#ifndef ECS_SAME
#define ECS_SAME(A, B) std::is_same<A, B>::value
#endif

namespace detail {
template <class T, class... Ts>
constexpr std::size_t first_match() noexcept {
    const bool same[] = {ECS_SAME(T, Ts)..., true};
    std::size_t i = 0;
    while (!same[i]) ++i;
    return i;
}
} // namespace detail

#undef ECS_SAME

// The position of T among Ts, or their number if it is absent.
template <class T, class... Ts>
struct component_index {
    static constexpr std::size_t value = detail::first_match<T, Ts...>();
};

template <class... Components>
struct registry {
    template <class T>
    static constexpr std::size_t id = component_index<T, Components...>::value;
};

} // namespace ecs
