#pragma once

#include <cstdint>

namespace wire {

using Word = std::uint16_t;

constexpr Word wrap_carry(std::uint32_t sum) {
    return static_cast<Word>((sum & 0xFFFFu) + (sum >> 16));
}

// The ones' complement sum of a fixed header.
template <Word... Words>
struct HeaderSum {
    static constexpr Word value = 0;
};

template <Word First, Word... Rest>
struct HeaderSum<First, Rest...> {
    static constexpr Word value = wrap_carry(std::uint32_t{First} + HeaderSum<Rest...>::value);
};

template <Word... Words>
inline constexpr Word checksum = static_cast<Word>(~HeaderSum<Words...>::value);

}  // namespace wire
