#pragma once
#include <cstddef>
#include <string_view>
#include <type_traits>
#include <utility>

namespace lex {

namespace detail {
template <int = 0>
constexpr bool member(char) noexcept { return false; }
template <int, char First, char... Rest>
constexpr bool member(char c) noexcept {
    return c == First || detail::member<0, Rest...>(c);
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
