#pragma once
#include <cstdint>

namespace uart {

namespace detail {
constexpr std::uint32_t sum_from(std::uint32_t sum) { return sum; }

template <class Word, class... Rest>
constexpr std::uint32_t sum_from(std::uint32_t sum, Word word, Rest... rest) {
    sum += static_cast<std::uint16_t>(word);
    return detail::sum_from((sum & 0xffff) + (sum >> 16), rest...);
}
} // namespace detail

// The ones' complement checksum of a frame's words.
template <class... Words>
constexpr std::uint16_t checksum(Words... words) {
    return static_cast<std::uint16_t>(~detail::sum_from(0, words...));
}

} // namespace uart
