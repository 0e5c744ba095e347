#pragma once
#include <cstddef>

namespace csv {

struct Line {
    char text[256] = {};
    std::size_t size = 0;
    constexpr void put(char c) { text[size++] = c; }
    constexpr void put(const char* s) { while (*s) put(*s++); }
};

// One row, with commas between the cells.
template <class... Cells>
constexpr Line row(const Cells&... cells) {
    Line line;
    ((line.size != 0 ? line.put(',') : void(), line.put(cells)), ...);
    return line;
}

}  // namespace csv
