#pragma once

namespace lex {

inline constexpr int no_match = -1;

namespace detail {
template <int At>
constexpr int search(char32_t) noexcept { return no_match; }

template <int At, char32_t First, char32_t... Rest>
constexpr int search(char32_t c) noexcept {
    return c == First ? At : detail::search<At + 1, Rest...>(c);
}
}  // namespace detail

// The first position of c in the alphabet, or no_match.
template <char32_t... Alphabet>
[[nodiscard]] constexpr int position(char32_t c) noexcept {
    return detail::search<0, Alphabet...>(c);
}

}  // namespace lex
