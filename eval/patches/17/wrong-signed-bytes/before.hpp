#pragma once
#include <cstdint>

namespace topic {

inline constexpr std::uint32_t basis = 2166136261u;
inline constexpr std::uint32_t prime = 16777619u;

// FNV-1a of a topic's name, continued from Seed.
template <std::uint32_t Seed, char... Name>
struct id {
    static constexpr std::uint32_t value = Seed;
};

template <std::uint32_t Seed, char C, char... Name>
struct id<Seed, C, Name...> {
    static constexpr std::uint32_t value = id<(Seed ^ static_cast<unsigned char>(C)) * prime, Name...>::value;
};

} // namespace topic
