#pragma once
#include <cstddef>

namespace route {

// The cheapest of the candidates, which are all of one type.
template <class T, class... Rest>
constexpr const T& cheapest(const T& first, const Rest&... rest)
{
    static_assert(__is_same(void(const T*, const Rest*...), void(const Rest*..., const T*)), "one type, please");
    const T* const all[] = {__builtin_addressof(first), __builtin_addressof(rest)...};
    const T* best = all[0];
    for (std::size_t i = 1; i <= sizeof...(Rest); ++i)
        best = *best < *all[i] ? best : all[i];
    return *best;
}

} // namespace route
