#pragma once

#include <cstddef>
#include <string_view>

namespace lexer {

inline constexpr int no_keyword = -1;

namespace detail {
template <class K>
constexpr bool spells(std::string_view token, const K& keyword) {
    return token == std::string_view(keyword);
}
} // namespace detail

constexpr int keyword_index(std::string_view) { return no_keyword; }

// The position of the first keyword that the token spells.
template <class K, class... Rest>
constexpr int keyword_index(std::string_view token, const K& keyword, const Rest&... rest) {
    if (detail::spells(token, keyword)) return 0;
    const int later = lexer::keyword_index(token, rest...);
    return later == no_keyword ? no_keyword : later + 1;
}

} // namespace lexer
