#pragma once

#include "number.hpp"

namespace tl {
namespace detail {

template <int... Extents>
TL_HOST_DEVICE constexpr int Place(int step, int axis)
{
    constexpr int extents[] = {Extents..., 1};
    constexpr int last = static_cast<int>(sizeof...(Extents)) - 1;
    for (int inner = last; inner > axis; --inner)
        step /= extents[inner];
    const int digit = step % extents[axis];
    const bool backwards = step / extents[axis] % 2 == 1;
    return (backwards ? extents[axis] - 1 - digit : digit) * (axis == last ? kVector : 1);
}

template <int Rank, int... Axes>
struct Frame : Frame<Rank - 1, Rank - 1, Axes...> {};

template <int... Axes>
struct Frame<0, Axes...> {
    template <int Step, int... Extents>
    using At = Coord<detail::Place<Extents...>(Step, Axes)...>;
};

} // namespace detail

// Visits a tile so that each access is a neighbour of the one before.
template <int... Extents>
struct SnakeWalk {
    static_assert(((Extents > 0) && ...), "a tile has no empty axis");

    static constexpr int kSteps = (1 * ... * Extents);

    template <int Step>
    TL_HOST_DEVICE static constexpr auto At() noexcept
    {
        static_assert(Step >= 0 && Step < kSteps, "step outside the tile");
        return typename detail::Frame<sizeof...(Extents)>::template At<Step, Extents...>{};
    }
};

} // namespace tl
