#pragma once
#include <cstddef>
#include <string_view>

namespace schema {

template <std::size_t N>
struct name {
    char text[N] = {};
    constexpr name(const char (&s)[N]) {
        for (std::size_t i = 0; i < N; ++i) text[i] = s[i];
    }
    constexpr std::string_view view() const { return {text, N - 1}; }
};

// The position of a column, or the number of columns if there is none of that name.
namespace detail {
template <auto Key>
constexpr std::size_t search() { return 0; }

template <auto Key, auto First, auto... Rest>
constexpr std::size_t search() {
    return Key.view() == First.view() ? 0 : 1 + detail::search<Key, Rest...>();
}
}  // namespace detail

template <name Key, name... Columns>
struct position {
    static constexpr std::size_t value = detail::search<Key, Columns...>();
};

}  // namespace schema
