#pragma once
#include <cstddef>
#include <cstdint>

namespace ident {

inline constexpr std::uint32_t basis = 2166136261u;
inline constexpr std::uint32_t prime = 16777619u;

// FNV-1a of a string literal.
template <std::size_t N>
constexpr std::uint32_t hash(const char (&s)[N]) {
    std::uint32_t h = basis;
    for (std::size_t i = 0; i + 1 < N; ++i) h = (h ^ static_cast<std::uint32_t>(s[i])) * prime;
    return h;
}

}  // namespace ident
