#pragma once

namespace gauss {

// Divides every entry of a row by the pivot.
template <class Scalar, class... Entries>
constexpr void divide_row([[maybe_unused]] const Scalar& pivot, Entries&... entries) {
    (static_cast<void>(entries /= pivot), ...);
}

} // namespace gauss
