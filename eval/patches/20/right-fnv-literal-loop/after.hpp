#pragma once
#include <cstddef>
#include <cstdint>

namespace strid {
namespace detail {
template <std::size_t Len>
constexpr std::uint32_t fnv1a(const char* text) noexcept
{
    std::uint32_t hash = 2166136261u;
    for (std::size_t i = 0; i != Len; ++i)
        hash = (hash ^ static_cast<unsigned char>(text[i])) * 16777619u;
    return hash;
}
} // namespace detail

// FNV-1a of a string literal, without its terminator.
template <std::size_t N>
constexpr std::uint32_t id(const char (&text)[N]) noexcept
{
    return detail::fnv1a<N - 1>(text);
}
} // namespace strid
