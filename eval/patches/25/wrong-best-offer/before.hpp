#pragma once
#include <cstddef>
#include <type_traits>

namespace pick {
namespace detail {

template <class T>
constexpr const T& greatest(const T& only) { return only; }

template <class T, class... Ts>
constexpr const T& greatest(const T& best, const T& next, const Ts&... rest)
{
    return detail::greatest<T>(best < next ? next : best, rest...);
}

} // namespace detail

// The greatest of several values of one type, going by operator<.
template <class T, class... Ts>
constexpr const T& best_of(const T& first, const Ts&... rest)
{
    static_assert(std::is_same_v<void(const T*, const Ts*...), void(const Ts*..., const T*)>, "one type only");
    return detail::greatest<T>(first, rest...);
}

} // namespace pick
