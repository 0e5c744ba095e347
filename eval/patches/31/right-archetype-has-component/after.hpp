#pragma once

#include <cstddef>
#include <type_traits>

namespace ecs {

template <class... Components>
struct archetype {};

namespace detail {
constexpr bool any(const bool* flags, std::size_t n) noexcept {
    for (std::size_t i = 0; i < n; ++i)
        if (flags[i]) return true;
    return false;
}

template <class C, class... Cs>
struct holds {
#if __has_builtin(__is_same)
    static constexpr bool matches[] = {__is_same(C, Cs)..., false};
#else
    static constexpr bool matches[] = {std::is_same<C, Cs>::value..., false};
#endif
    static constexpr bool value = detail::any(matches, sizeof...(Cs));
};
} // namespace detail

template <class C, class Archetype>
inline constexpr bool has_component_v = false;

template <class C, class... Cs>
inline constexpr bool has_component_v<C, archetype<Cs...>> = detail::holds<C, Cs...>::value;

} // namespace ecs
