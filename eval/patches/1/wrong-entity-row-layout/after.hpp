#pragma once
#include <cstddef>
#include <initializer_list>

namespace strata {

namespace detail {
constexpr std::size_t align_up(std::size_t n, std::size_t alignment) {
    return (n + alignment - 1) / alignment * alignment;
}

struct extent {
    std::size_t size;
    std::size_t alignment;
};

constexpr extent append_all(extent row, std::initializer_list<extent> columns) {
    for (extent column : columns) {
        row.size = align_up(row.size, column.alignment) + column.size;
        if (column.alignment > row.alignment) row.alignment = column.alignment;
    }
    return row;
}

template <std::size_t End, std::size_t Align, class... Cs>
struct place {
    static constexpr extent row = detail::append_all(extent{End, Align}, {extent{sizeof(Cs), alignof(Cs)}...});
    static constexpr std::size_t alignment = row.alignment;
    static constexpr std::size_t stride = row.size;
};
}  // namespace detail

// How the components of one entity lie in a chunk.
template <class... Components>
struct row_layout {
    static constexpr std::size_t alignment = detail::place<0, 1, Components...>::alignment;
    static constexpr std::size_t stride = detail::place<0, 1, Components...>::stride;

    static constexpr std::size_t offset_of_row(std::size_t index) { return index * stride; }
};

}  // namespace strata
