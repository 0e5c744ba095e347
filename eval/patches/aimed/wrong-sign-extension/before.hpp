#pragma once

#include <cstddef>
#include <cstdint>

namespace assetid {

inline constexpr std::uint32_t fnv_basis = 2166136261u;
inline constexpr std::uint32_t fnv_prime = 16777619u;

namespace detail {
template <std::size_t I>
constexpr std::uint32_t fnv(const char* s)
{
    if constexpr (I == 0)
        return fnv_basis;
    else
        return (fnv<I - 1>(s) ^ static_cast<unsigned char>(s[I - 1])) * fnv_prime;
}
} // namespace detail

// FNV-1a of a path literal.
template <std::size_t N>
constexpr std::uint32_t id(const char (&path)[N])
{
    return detail::fnv<N - 1>(path);
}

} // namespace assetid
