#pragma once

#include <cstddef>
#include <utility>

namespace linalg {

// Exchanges the first N elements of two rows.
template <std::size_t N, class T>
void swap_elements(T* a, T* b) {
    if constexpr (N > 0) {
        for (std::size_t i = 0; i < N; ++i) std::swap(a[i], b[i]);
    }
}

template <class T, std::size_t Rows, std::size_t Cols>
struct matrix {
    T cell[Rows][Cols];
    void swap_rows(std::size_t i, std::size_t j) { linalg::swap_elements<Cols>(cell[i], cell[j]); }
};

}  // namespace linalg
