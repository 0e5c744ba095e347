#pragma once

namespace staticsparse {

// The stored columns of one row, in storage order. They need not be sorted.
template <int... Cols>
struct row_pattern {
    static constexpr int nnz = sizeof...(Cols);
};

inline constexpr int not_stored = -1;

// Index into the row's values of the first entry in column col.
template <int... Cols>
constexpr int slot_of(row_pattern<Cols...>, int col) noexcept {
    const int cols[] = {Cols..., 0};
    for (int slot = 0; slot < static_cast<int>(sizeof...(Cols)); ++slot)
        if (cols[slot] == col) return slot;
    return not_stored;
}

template <int... Cols>
constexpr bool is_stored(row_pattern<Cols...> row, int col) noexcept {
    return staticsparse::slot_of(row, col) != not_stored;
}

} // namespace staticsparse
