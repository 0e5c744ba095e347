#pragma once
#include <algorithm>
#include <cstddef>

namespace tty {

inline constexpr std::size_t gutter = 2;

// The widest of one or more cells.
template <std::size_t First, std::size_t... Rest>
constexpr std::size_t widest() noexcept {
    constexpr std::size_t result = std::max({First, Rest...});
    return result;
}

// The room that a column of these cells takes on the screen.
template <std::size_t... Cells>
constexpr std::size_t column_width() noexcept {
    return widest<0, Cells...>() + gutter;
}

}  // namespace tty
