#pragma once

#include <cstddef>
#include <utility>

namespace shiftreg {

// Rotates the first N cells one place towards the front.
template <std::size_t N, class Cells>
constexpr void rotate(Cells& cells)
{
    static_assert(N > 0, "nothing to rotate");
    const auto first = cells[0];
    for (std::size_t i = 0; i + 1 < N; ++i)
        cells[i] = cells[i + 1];
    cells[N - 1] = static_cast<const typename Cells::value_type&>(first);
}

} // namespace shiftreg
