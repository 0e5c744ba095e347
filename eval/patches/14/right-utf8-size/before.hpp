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

template <char32_t C, char32_t... More>
constexpr std::size_t add_widths() noexcept {
    if constexpr (sizeof...(More) == 0)
        return width(C);
    else
        return width(C) + add_widths<More...>();
}

} // namespace detail

template <char32_t... Text>
[[nodiscard]] constexpr std::size_t encoded_size() noexcept {
    if constexpr (sizeof...(Text) == 0)
        return 0;
    else
        return detail::add_widths<Text...>();
}

} // namespace glyph
