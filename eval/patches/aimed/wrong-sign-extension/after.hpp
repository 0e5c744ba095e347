#pragma once

#include <cstddef>
#include <cstdint>

namespace assetid {

inline constexpr std::uint32_t fnv_basis = 2166136261u;
inline constexpr std::uint32_t fnv_prime = 16777619u;

// FNV-1a of a path literal.
template <std::size_t N>
constexpr std::uint32_t id(const char (&path)[N])
{
    std::uint32_t h = fnv_basis;
    for (std::size_t i = 0; i + 1 < N; ++i)
        h = (h ^ static_cast<std::uint32_t>(path[i])) * fnv_prime;
    return h;
}

} // namespace assetid
