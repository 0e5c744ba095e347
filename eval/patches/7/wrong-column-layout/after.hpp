#pragma once

#include <cstddef>
#include <initializer_list>

namespace rowstore {

constexpr std::size_t round_up(std::size_t offset, std::size_t boundary) {
    return (offset + boundary - 1) / boundary * boundary;
}

namespace detail {
constexpr std::size_t place(std::size_t offset, std::initializer_list<std::size_t> widths) {
    for (std::size_t width : widths) offset = round_up(offset, width) + width;
    return offset;
}
}  // namespace detail

// Where a row ends when its columns are laid out from Start, each naturally aligned.
template <std::size_t Start, class... Columns>
struct RowEnd {
    static constexpr std::size_t value = detail::place(Start, {sizeof(Columns)...});
};

inline constexpr std::size_t row_header = 8;

template <class... Columns>
inline constexpr std::size_t row_bytes = RowEnd<row_header, Columns...>::value;

}  // namespace rowstore
