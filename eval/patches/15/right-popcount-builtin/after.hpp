#pragma once
#include <cstdint>

namespace chess {

using Bitboard = std::uint64_t;

constexpr Bitboard square(unsigned file, unsigned rank) noexcept {
    return Bitboard{1} << (rank * 8 + file);
}

// How many squares a fixed pattern covers.
template <Bitboard Pattern>
constexpr int coverage() noexcept {
    return __builtin_popcountll(Pattern);
}

}  // namespace chess
