#pragma once

#include <utility>
#include <vector>

namespace table {

template <class Cell>
void append(std::vector<Cell>&) {}

// Adds the values to the end of the row.
template <class Cell, class First, class... Rest>
void append(std::vector<Cell>& row, First&& first, Rest&&... rest) {
    row.emplace_back(std::forward<First>(first));
    const int in_order[] = {0, (static_cast<void>(row.emplace_back(std::forward<Rest>(rest))), 0)...};
    static_cast<void>(in_order);
}

template <class Cell, class... Values>
std::vector<Cell> make_row(Values&&... values) {
    std::vector<Cell> row;
    row.reserve(sizeof...(Values));
    table::append(row, std::forward<Values>(values)...);
    return row;
}

}  // namespace table
