#pragma once

namespace gauss {

// Divides every entry of a row by the pivot.
template <class Scalar>
constexpr void divide_row(Scalar) {}

template <class Scalar, class Entry, class... Rest>
constexpr void divide_row(Scalar pivot, Entry& entry, Rest&... rest) {
    entry /= pivot;
    gauss::divide_row(pivot, rest...);
}

} // namespace gauss
