#pragma once
#include <cstdint>

namespace asset {

inline constexpr std::uint32_t basis = 2166136261u;
inline constexpr std::uint32_t prime = 16777619u;

// FNV-1a of an asset's name, continuing from Seed.
template <std::uint32_t Seed, char... Cs>
struct name_hash {
    static constexpr std::uint32_t value = Seed;
};

template <std::uint32_t Seed, char C, char... Cs>
struct name_hash<Seed, C, Cs...> {
    static constexpr std::uint32_t value =
        name_hash<(Seed ^ static_cast<std::uint8_t>(C)) * prime, Cs...>::value;
};

template <char... Cs>
inline constexpr std::uint32_t id = name_hash<basis, Cs...>::value;

} // namespace asset
