#pragma once
#include <cstddef>
#include <initializer_list>

namespace glyph {

// Bytes in the UTF-8 form of c. What is no code point counts as U+FFFD.
constexpr std::size_t width(char32_t c) noexcept {
    if (c < 0x80) return 1;
    if (c < 0x800) return 2;
    if (c < 0x10000 || c > 0x10FFFF) return 3;
    return 4;
}

namespace detail {

constexpr std::size_t total_width(std::initializer_list<char32_t> text) noexcept {
    std::size_t bytes = 0;
    for (char32_t c : text) bytes += width(c);
    return bytes;
}

} // namespace detail

template <char32_t... Text>
[[nodiscard]] constexpr std::size_t encoded_size() noexcept {
    return detail::total_width(std::initializer_list<char32_t>{Text...});
}

} // namespace glyph
