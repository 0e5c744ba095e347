#pragma once
#include <cstddef>

namespace grid {
// The cell type and the number of cells of a possibly nested array. Anything else is one cell.
template <class T>
struct flat {
    using cell = T;
    static constexpr std::size_t count = 1;
};

template <class T, std::size_t N>
struct flat<T[N]> {
    using cell = typename flat<T>::cell;
    static constexpr std::size_t count = N * flat<T>::count;
};
}  // namespace grid
