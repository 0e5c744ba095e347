#pragma once
#include <cstddef>

namespace ragged {
namespace detail {
template <const auto& Starts, std::size_t Item, std::size_t Row>
constexpr std::size_t scan() {
    if constexpr (Row + 1 >= Starts.size()) return Row;
    else if constexpr (Item < Starts[Row + 1]) return Row;
    else return detail::scan<Starts, Item, Row + 1>();
}
}  // namespace detail

// The row of a ragged array that holds an item. Starts is a sorted std::array of each row's first offset.
template <const auto& Starts, std::size_t Item>
inline constexpr std::size_t row_of = detail::scan<Starts, Item, 0>();

}  // namespace ragged
