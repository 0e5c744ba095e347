#pragma once
#include <cstddef>

namespace rowstore {

constexpr std::size_t align_up(std::size_t n, std::size_t a) { return (n + a - 1) / a * a; }

// Where a row ends, if its columns are laid out in order from byte Start.
template <std::size_t Start, class... Columns>
struct row_end {
    static constexpr std::size_t value = Start;
};

template <std::size_t Start, class Column, class... Columns>
struct row_end<Start, Column, Columns...> {
    static constexpr std::size_t value =
        row_end<align_up(Start, alignof(Column)) + sizeof(Column), Columns...>::value;
};

} // namespace rowstore
