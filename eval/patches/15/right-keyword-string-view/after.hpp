#pragma once
#include <cstddef>
#include <string_view>

namespace lexer {

template <char... Letters>
struct keyword {
    static constexpr std::size_t length = sizeof...(Letters);
};

// Whether the text begins with the keyword.
template <char... Letters>
constexpr bool begins_with([[maybe_unused]] std::string_view text, keyword<Letters...>) noexcept {
    if constexpr (sizeof...(Letters) == 0) {
        return true;
    } else {
        constexpr std::size_t n = sizeof...(Letters);
        const char spelling[] = {Letters...};
        return text.size() >= n && std::string_view(text.data(), n) == std::string_view(spelling, n);
    }
}

}  // namespace lexer
