#pragma once

#include <cstdint>
#include <initializer_list>

namespace wire {

using Word = std::uint16_t;

constexpr Word wrap_carry(std::uint32_t sum) {
    return static_cast<Word>((sum & 0xFFFFu) + (sum >> 16));
}

namespace detail {
constexpr Word add_words(std::initializer_list<Word> words) {
    std::uint32_t sum = 0;
    for (Word word : words) sum += word;
    return wrap_carry(sum);
}
}  // namespace detail

// The ones' complement sum of a fixed header.
template <Word... Words>
struct HeaderSum {
    static constexpr Word value = detail::add_words({Words...});
};

template <Word... Words>
inline constexpr Word checksum = static_cast<Word>(~HeaderSum<Words...>::value);

}  // namespace wire
