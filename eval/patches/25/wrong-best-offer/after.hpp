#pragma once
#include <cstddef>
#include <type_traits>

namespace pick {
namespace detail {

template <class T, class... Ts>
constexpr const T& greatest(const T& first, const Ts&... rest)
{
    const T* const all[] = {__builtin_addressof(first), __builtin_addressof(rest)...};
    const T* best = all[0];
    for (std::size_t i = 1; i <= sizeof...(Ts); ++i)
        best = *all[i] < *best ? best : all[i];
    return *best;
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
