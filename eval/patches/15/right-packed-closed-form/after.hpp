#pragma once
#include <cstdint>

namespace linalg {

// Cells in the first Rows rows of a packed lower-triangular matrix.
template <std::uint16_t Rows>
inline constexpr std::uint64_t packed_cells = std::uint64_t{Rows} * (std::uint64_t{Rows} + 1) / 2;

template <class Scalar, std::uint16_t Rows>
struct lower_triangle {
    static_assert(Rows > 0, "a matrix needs a row");
    Scalar cells[packed_cells<Rows>];

    template <std::uint16_t Row, std::uint16_t Col>
    constexpr Scalar& at() noexcept {
        static_assert(Row < Rows && Col <= Row, "outside the triangle");
        return cells[packed_cells<Row> + Col];
    }
};

}  // namespace linalg
