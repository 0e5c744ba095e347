#pragma once

namespace lex {

inline constexpr int no_match = -1;

namespace detail {
constexpr int search(const char32_t* alphabet, int size, char32_t c) noexcept {
    for (int i = 0; i < size; ++i)
        if (alphabet[i] == c) return i;
    return no_match;
}
}  // namespace detail

// The first position of c in the alphabet, or no_match.
template <char32_t... Alphabet>
[[nodiscard]] constexpr int position(char32_t c) noexcept {
    constexpr char32_t alphabet[] = {Alphabet..., U'\0'};  // padded: the pack may be empty
    return detail::search(alphabet, static_cast<int>(sizeof...(Alphabet)), c);
}

}  // namespace lex
