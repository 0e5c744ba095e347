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

template <class... Cells>
Row& append(Row& row, const Cells&... cells) {
    using expand = int[];
    (void)expand{0, (row.add(cells), 0)...};
    return row;
}

}  // namespace freight
