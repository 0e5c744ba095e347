#pragma once
#include <cstddef>
#include <type_traits>

namespace gridio {

// The cell type of a grid: what is left when its fixed dimensions are removed.

template <class Grid>
struct cell {
    using type = Grid;
};

template <class Row, std::size_t N>
struct cell<Row[N]> {
    using type = typename cell<Row>::type;
};

template <class Grid>
using cell_t = typename cell<Grid>::type;

template <class Grid>
inline constexpr std::size_t cell_count = sizeof(Grid) / sizeof(cell_t<Grid>);

} // namespace gridio
