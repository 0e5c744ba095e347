#pragma once
#include <cstddef>
#include <type_traits>

namespace choice {

inline constexpr std::size_t npos = static_cast<std::size_t>(-1);

namespace detail {
constexpr std::size_t position(const bool* matches, std::size_t count) {
    std::size_t found = npos;
    for (std::size_t i = 0; i < count; ++i)
        found = matches[i] ? i : found;
    return found;
}

template <class T, class... Ts>
struct find {
    static constexpr bool matches[] = {__is_same(T, Ts)..., false};
    static constexpr std::size_t value = detail::position(matches, sizeof...(Ts));
};
}  // namespace detail

// The discriminator that a variant of Ts stores for a T, or npos if it cannot hold one.
template <class T, class... Ts>
inline constexpr std::size_t index_of = detail::find<T, Ts...>::value;

template <class T, class... Ts>
inline constexpr bool can_hold = index_of<T, Ts...> != npos;

}  // namespace choice
