#pragma once
#include <algorithm>
#include <cstddef>

namespace tty {

inline constexpr std::size_t gutter = 2;

// The widest of one or more cells.
template <std::size_t First, std::size_t... Rest>
constexpr std::size_t widest() noexcept {
    if constexpr (sizeof...(Rest) == 0) {
        return First;
    } else {
        constexpr std::size_t others = widest<Rest...>();
        return First < others ? others : First;
    }
}

// The room that a column of these cells takes on the screen.
template <std::size_t... Cells>
constexpr std::size_t column_width() noexcept {
    return widest<0, Cells...>() + gutter;
}

}  // namespace tty
