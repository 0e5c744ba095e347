#pragma once

#include <cstddef>

namespace rowstore {

constexpr std::size_t round_up(std::size_t offset, std::size_t boundary) {
    return (offset + boundary - 1) / boundary * boundary;
}

// Where a row ends when its columns are laid out from Start, each naturally aligned.
template <std::size_t Start, class... Columns>
struct RowEnd {
    static constexpr std::size_t value = Start;
};

template <std::size_t Start, class Column, class... Rest>
struct RowEnd<Start, Column, Rest...> {
    static constexpr std::size_t value =
        RowEnd<round_up(Start, alignof(Column)) + sizeof(Column), Rest...>::value;
};

inline constexpr std::size_t row_header = 8;

template <class... Columns>
inline constexpr std::size_t row_bytes = RowEnd<row_header, Columns...>::value;

}  // namespace rowstore
