#pragma once
#include <cstdint>

namespace league {

// Matches in a round robin, where each team meets every other one once.
template <unsigned Teams>
struct match_count {
    static constexpr std::uint64_t value = match_count<Teams - 1>::value + (Teams - 1);
};

template <>
struct match_count<0> {
    static constexpr std::uint64_t value = 0;
};

// With a home and an away leg.
template <unsigned Teams>
inline constexpr std::uint64_t season_length = 2 * match_count<Teams>::value;

}  // namespace league
