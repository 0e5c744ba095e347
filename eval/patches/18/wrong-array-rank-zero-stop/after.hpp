#pragma once
#include <cstddef>

namespace grid {
// The cell type and the number of cells of a possibly nested array. Anything else is one cell.
template <class T>
struct flat {
    using cell = __remove_all_extents(T);
    static constexpr std::size_t count = sizeof(T) / sizeof(cell);
};
}  // namespace grid
