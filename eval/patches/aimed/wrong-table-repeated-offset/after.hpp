#pragma once
#include <cstddef>

namespace ragged {
namespace detail {
template <class Table>
constexpr std::size_t bisect(const Table& starts, std::size_t item) {
    std::size_t lo = 0, hi = starts.size();
    while (hi - lo > 1) {
        const std::size_t mid = lo + (hi - lo) / 2;
        if (starts[mid] == item) return mid;
        if (starts[mid] < item) lo = mid;
        else hi = mid;
    }
    return lo;
}
}  // namespace detail

// The row of a ragged array that holds an item. Starts is a sorted std::array of each row's first offset.
template <const auto& Starts, std::size_t Item>
inline constexpr std::size_t row_of = detail::bisect(Starts, Item);

}  // namespace ragged
