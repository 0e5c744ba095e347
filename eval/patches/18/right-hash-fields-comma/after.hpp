#pragma once
#include <cstdint>

namespace digest {

constexpr std::uint64_t mix(std::uint64_t h, std::uint64_t v)
{
    return (h ^ v) * 1099511628211ull + (h >> 29);
}

// Mixes integer or enum fields into a seed, left to right.
constexpr std::uint64_t hash_fields(std::uint64_t seed) { return seed; }

template <class T, class... Ts>
constexpr std::uint64_t hash_fields(std::uint64_t seed, const T& first, const Ts&... rest)
{
    seed = digest::mix(seed, static_cast<std::uint64_t>(first));
    ((seed = digest::mix(seed, static_cast<std::uint64_t>(rest))), ...);
    return seed;
}

} // namespace digest
