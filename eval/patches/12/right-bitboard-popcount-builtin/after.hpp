#pragma once

namespace chess {

using bitboard = unsigned long long;

inline constexpr bitboard file_a = 0x0101010101010101ull;
inline constexpr bitboard rank_1 = 0xffull;

// How many squares a board holds.
template <bitboard Board>
constexpr int squares() noexcept {
    return __builtin_popcountll(Board);
}

template <bitboard Attacks, bitboard Own>
constexpr int mobility() noexcept { return squares<(Attacks & ~Own)>(); }

} // namespace chess
