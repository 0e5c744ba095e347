#pragma once
#include <cstddef>
#include <string_view>

namespace lexer {

template <char... Letters>
struct keyword {
    static constexpr std::size_t length = sizeof...(Letters);
};

namespace detail {
template <char Letter, char... Letters>
constexpr bool match_from(std::string_view text, std::size_t at) noexcept {
    if (at >= text.size() || text[at] != Letter) return false;
    if constexpr (sizeof...(Letters) == 0)
        return true;
    else
        return detail::match_from<Letters...>(text, at + 1);
}
}  // namespace detail

// Whether the text begins with the keyword.
template <char... Letters>
constexpr bool begins_with([[maybe_unused]] std::string_view text, keyword<Letters...>) noexcept {
    if constexpr (sizeof...(Letters) == 0) {
        return true;
    } else {
        return detail::match_from<Letters...>(text, 0);
    }
}

}  // namespace lexer
