#pragma once

#include <cstdint>

namespace rng {

struct state {
    std::uint32_t left, right;
};

constexpr state feistel(state s, unsigned round) noexcept {
    return {s.right, s.left ^ (s.right * 0x9E3779B9u + round)};
}

// Runs rounds 1 to Rounds.
template <unsigned Rounds>
constexpr state scramble(state s) noexcept {
    for (unsigned done = 0; done != Rounds; ++done) s = feistel(s, done + 1);
    return s;
}

template <>
constexpr state scramble<0>(state s) noexcept {
    return s;
}

}  // namespace rng
