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
    if (second < first) return podium::least<T>(second, rest...);
    return podium::least<T>(first, rest...);
}

} // namespace podium
