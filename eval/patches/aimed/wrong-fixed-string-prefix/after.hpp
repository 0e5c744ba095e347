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
constexpr bool same(const char* key, const char* column) {
    for (; *key; ++key, ++column)
        if (*key != *column) return false;
    return true;
}
}  // namespace detail

template <name Key, name... Columns>
struct position {
    static constexpr std::size_t value = [] {
        const bool hit[] = {detail::same(Key.text, Columns.text)..., true};
        std::size_t i = 0;
        while (!hit[i]) ++i;
        return i;
    }();
};

}  // namespace schema
