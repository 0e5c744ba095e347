#pragma once
#include <cstddef>
#include <cstdint>

namespace strid {
namespace detail {
template <std::size_t Len>
constexpr std::uint32_t fnv1a(const char* text) noexcept
{
    return (detail::fnv1a<Len - 1>(text) ^ static_cast<unsigned char>(text[Len - 1])) * 16777619u;
}

template <>
constexpr std::uint32_t fnv1a<0>(const char*) noexcept
{
    return 2166136261u;
}
} // namespace detail

// FNV-1a of a string literal, without its terminator.
template <std::size_t N>
constexpr std::uint32_t id(const char (&text)[N]) noexcept
{
    return detail::fnv1a<N - 1>(text);
}
} // namespace strid
