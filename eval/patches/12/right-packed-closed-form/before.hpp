#pragma once

namespace linalg {

// Entries in the lower triangle of an N by N matrix.
template <unsigned N>
struct packed_size {
    static constexpr unsigned long long value = N + packed_size<N - 1>::value;
};

template <>
struct packed_size<0> {
    static constexpr unsigned long long value = 0;
};

// Where entry (Row, Col) of a symmetric matrix is stored.
template <unsigned Row, unsigned Col>
constexpr unsigned long long packed_index() noexcept {
    return packed_size<(Row > Col ? Row : Col)>::value + (Row > Col ? Col : Row);
}

} // namespace linalg
