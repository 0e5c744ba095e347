#pragma once
#include <concepts>
#include <memory>

namespace podium {

// The least of the arguments; of several that tie, the first.
template <class T>
constexpr const T& least(const T& only)
{
    return only;
}

template <class T, std::same_as<T>... Rest>
constexpr const T& least(const T& first, const T& second, const Rest&... rest)
{
    const T* best = std::addressof(first);
    const T* const others[] = {std::addressof(second), std::addressof(rest)...};
    for (const T* other : others) {
        if (*other < *best) best = other;
    }
    return *best;
}

} // namespace podium
