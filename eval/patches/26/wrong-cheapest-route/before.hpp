#pragma once
#include <cstddef>

namespace route {

namespace detail {
template <class T>
constexpr const T& least(const T& only) { return only; }

template <class T, class... Rest>
constexpr const T& least(const T& first, const T& second, const Rest&... rest)
{
    return detail::least<T>(second < first ? second : first, rest...);
}
} // namespace detail

// The cheapest of the candidates, which are all of one type.
template <class T, class... Rest>
constexpr const T& cheapest(const T& first, const Rest&... rest)
{
    static_assert(__is_same(void(const T*, const Rest*...), void(const Rest*..., const T*)), "one type, please");
    return detail::least<T>(first, rest...);
}

} // namespace route
