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
    int tried = 0;
    bool found = false;
    const bool steps[] = {false, (found = found || (++tried, detail::spells(token, rest)))...};
    static_cast<void>(steps);
    return found ? tried : no_keyword;
}

} // namespace lexer
