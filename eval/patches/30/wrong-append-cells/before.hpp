#pragma once

#include <utility>
#include <vector>

namespace table {

template <class Cell>
void append(std::vector<Cell>&) {}

// Adds the values to the end of the row.
template <class Cell, class First, class... Rest>
void append(std::vector<Cell>& row, First&& first, Rest&&... rest) {
    row.push_back(std::forward<First>(first));
    table::append(row, std::forward<Rest>(rest)...);
}

template <class Cell, class... Values>
std::vector<Cell> make_row(Values&&... values) {
    std::vector<Cell> row;
    row.reserve(sizeof...(Values));
    table::append(row, std::forward<Values>(values)...);
    return row;
}

}  // namespace table
