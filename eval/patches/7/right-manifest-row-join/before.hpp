#pragma once
#include <string>

namespace freight {

// One line of a cargo manifest. A cell type offers `print(std::string&) const`.
struct Row {
    std::string text;
    unsigned cells = 0;
    char separator = ';';

    template <class Cell>
    void add(const Cell& cell) {
        if (cells++ != 0) text.push_back(separator);
        static_cast<void>(cell.print(text));
    }
};

namespace detail {
inline void add_each(Row&) {}

template <class Cell, class... Rest>
void add_each(Row& row, const Cell& cell, const Rest&... rest) {
    row.add(cell);
    detail::add_each(row, rest...);
}
}  // namespace detail

template <class... Cells>
Row& append(Row& row, const Cells&... cells) {
    detail::add_each(row, cells...);
    return row;
}

}  // namespace freight
