#pragma once
#include <cstddef>
#include <utility>
namespace columnar {
// Swaps rows i and j in every column.
constexpr void swap_rows(std::size_t, std::size_t) {}
template <class C, class... Cs>
constexpr void swap_rows(std::size_t i, std::size_t j, C& column, Cs&... rest) {
    using std::swap;
    swap(column[i], column[j]);
    columnar::swap_rows(i, j, rest...);
}
}
