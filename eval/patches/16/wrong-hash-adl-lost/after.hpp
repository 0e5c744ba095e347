#pragma once
#include <cstdint>

namespace digest {

// Overload hash_of in your own namespace to choose how your type is hashed.
template <class T>
constexpr std::uint32_t hash_of(const T& v) { return static_cast<std::uint32_t>(v); }

constexpr std::uint32_t step(std::uint32_t seed, std::uint32_t h) { return (seed ^ h) * 16777619u; }

constexpr std::uint32_t combine(std::uint32_t seed) { return seed; }

template <class T, class... Ts>
constexpr std::uint32_t combine(std::uint32_t seed, const T& v, const Ts&... vs) {
    seed = digest::step(seed, digest::hash_of(v));
    ((seed = digest::step(seed, digest::hash_of(vs))), ...);
    return seed;
}

} // namespace digest
