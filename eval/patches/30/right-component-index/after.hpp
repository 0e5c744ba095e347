#pragma once

#include <cstddef>
#include <type_traits>

namespace ecs {

namespace detail {
constexpr std::size_t first_set(const bool* flags, std::size_t count) {
    std::size_t i = 0;
    while (i != count && !flags[i]) ++i;
    return i;
}

template <bool... Flags>
inline constexpr bool flag_array[sizeof...(Flags) + 1] = {Flags..., false};
}  // namespace detail

// The position of the first T among the components, or their number if there is none.
template <class T, class... Components>
inline constexpr std::size_t index_of =
#if __has_builtin(__is_same)
    detail::first_set(detail::flag_array<__is_same(T, Components)...>, sizeof...(Components));
#else
    detail::first_set(detail::flag_array<std::is_same_v<T, Components>...>, sizeof...(Components));
#endif

template <class... Components>
struct world {
    template <class T>
    static constexpr std::size_t id() { return index_of<T, Components...>; }

    template <class T>
    static constexpr bool knows() { return id<T>() != sizeof...(Components); }
};

}  // namespace ecs
