#pragma once
#include <cstddef>

namespace csv {

struct Line {
    char text[256] = {};
    std::size_t size = 0;
    constexpr void put(char c) { text[size++] = c; }
    constexpr void put(const char* s) { while (*s) put(*s++); }
};

namespace detail {
constexpr void append(Line&) {}

template <class Cell, class... Rest>
constexpr void append(Line& line, const Cell& cell, const Rest&... rest) {
    line.put(cell);
    if (sizeof...(Rest) != 0) line.put(',');
    detail::append(line, rest...);
}
}  // namespace detail

// One row, with commas between the cells.
template <class... Cells>
constexpr Line row(const Cells&... cells) {
    Line line;
    detail::append(line, cells...);
    return line;
}

}  // namespace csv
