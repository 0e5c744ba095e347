#pragma once
#include <cstddef>
#include <string_view>
#include <type_traits>
#include <utility>

namespace lex {

namespace detail {
template <int, char... Set>
constexpr bool member(char c) noexcept {
    const char set[] = {Set..., '\0'};
    for (std::size_t i = 0; i != sizeof...(Set); ++i)
        if (set[i] == c) return true;
    return false;
}
}  // namespace detail

// Length of the longest prefix made only of characters in Set.
template <char... Set>
constexpr std::size_t span_of(std::string_view text) noexcept {
    std::size_t n = 0;
    while (n < text.size() && detail::member<0, Set...>(text[n])) ++n;
    return n;
}

}  // namespace lex
