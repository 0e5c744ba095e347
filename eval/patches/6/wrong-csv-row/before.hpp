#pragma once
#include <string>

namespace csv {

template <int Column>
struct Digit {
    int value;
};

template <int Column>
void put(std::string& out, Digit<Column> d) { out += static_cast<char>('0' + d.value); }
inline void put(std::string& out, const char* text) { out += text; }
inline void put(std::string& out, const std::string& text) { out += text; }

// The cells, with commas between them.
template <class Cell, class... Rest>
void put_cells(std::string& out, const Cell& cell, const Rest&... rest) {
    put(out, cell);
    if constexpr (sizeof...(Rest) > 0) {
        out += ',';
        put_cells(out, rest...);
    }
}

template <class... Cells>
std::string row(const Cells&... cells) {
    std::string out;
    if constexpr (sizeof...(Cells) > 0) put_cells(out, cells...);
    return out;
}

}  // namespace csv
