#pragma once
#include <cstddef>
#include <type_traits>

namespace ecs {
namespace detail {
template <class T, class... Cs>
constexpr std::size_t count_matches() noexcept
{
    const bool matches[] = {false, __is_same(T, Cs)...};
    std::size_t n = 0;
    for (bool match : matches) n += match ? 1 : 0;
    return n;
}
} // namespace detail

// How often exactly T is among the components.
template <class T, class... Components>
inline constexpr std::size_t occurrences = detail::count_matches<T, Components...>();

template <class... Components>
struct archetype {
    template <class T>
    static constexpr bool has_one = occurrences<T, Components...> == 1;
};
} // namespace ecs
