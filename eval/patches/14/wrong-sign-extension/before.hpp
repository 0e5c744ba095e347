#pragma once
#include <cstddef>
#include <cstdint>

namespace ident {

inline constexpr std::uint32_t basis = 2166136261u;
inline constexpr std::uint32_t prime = 16777619u;

namespace detail {
template <std::size_t Count>
constexpr std::uint32_t fnv(const char* s) {
    if constexpr (Count == 0)
        return basis;
    else
        return (fnv<Count - 1>(s) ^ static_cast<unsigned char>(s[Count - 1])) * prime;
}
}  // namespace detail

// FNV-1a of a string literal.
template <std::size_t N>
constexpr std::uint32_t hash(const char (&s)[N]) { return detail::fnv<N - 1>(s); }

}  // namespace ident
