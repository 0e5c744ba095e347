#pragma once
#include <array>
#include <cstddef>

namespace csv {

namespace detail {
template <std::size_t I, class Out, class T, std::size_t N>
void cells_from([[maybe_unused]] Out& out, [[maybe_unused]] const std::array<T, N>& row) {
    if constexpr (I < N) {
        if (I != 0) out << ',';
        out << row[I];
        detail::cells_from<I + 1>(out, row);
    }
}
} // namespace detail

template <class Out, class T, std::size_t N>
void print_row(Out& out, const std::array<T, N>& row) {
    detail::cells_from<0>(out, row);
    out << '\n';
}

} // namespace csv
