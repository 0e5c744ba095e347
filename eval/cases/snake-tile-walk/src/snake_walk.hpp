#pragma once

#include "number.hpp"

namespace tl {
namespace detail {

template <int... Extents>
struct Volume { using type = Int<1>; };

template <int Extent, int... Inner>
struct Volume<Extent, Inner...> { using type = decltype(Int<Extent>{} * typename Volume<Inner...>::type{}); };

template <bool Backwards, class Digit, class Extent>
struct Mirror { using type = Digit; };

template <class Digit, class Extent>
struct Mirror<true, Digit, Extent> { using type = decltype(Extent{} - Int<1>{} - Digit{}); };

template <int Step, class Outer, int... Extents>
struct Unravel { using type = Outer; };

template <int Step, int... Outer, int Extent, int... Inner>
struct Unravel<Step, Coord<Outer...>, Extent, Inner...> {
    using Line = decltype(Int<Step>{} / typename Volume<Inner...>::type{});
    using Sweep = decltype(Line{} / Int<Extent>{});
    using Digit = decltype(Line{} % Int<Extent>{});
    using Place = typename Mirror<decltype(Sweep{} % Int<2>{})::value == 1, Digit, Int<Extent>>::type;
    using Scaled = decltype(Place{} * Int<sizeof...(Inner) == 0 ? kVector : 1>{});
    using type = typename Unravel<Step, Coord<Outer..., Scaled::value>, Inner...>::type;
};

} // namespace detail

// Visits a tile so that each access is a neighbour of the one before.
template <int... Extents>
struct SnakeWalk {
    static_assert(((Extents > 0) && ...), "a tile has no empty axis");

    static constexpr int kSteps = detail::Volume<Extents...>::type::value;

    template <int Step>
    TL_HOST_DEVICE static constexpr auto At() noexcept
    {
        static_assert(Step >= 0 && Step < kSteps, "step outside the tile");
        return typename detail::Unravel<Step, Coord<>, Extents...>::type{};
    }
};

} // namespace tl
