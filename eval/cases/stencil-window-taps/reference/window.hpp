#pragma once

#include "tap.hpp"

namespace stencil {
namespace detail {

STENCIL_ANY constexpr int width(int radius) { return radius < 0 ? 0 : 2 * radius + 1; }

template <class Axes, int... Radii>
struct window;

template <int... Axes, int... Radii>
struct window<std::integer_sequence<int, Axes...>, Radii...> {
    static constexpr int size = (1 * ... * detail::width(Radii));

    STENCIL_ANY static constexpr int offset(int flat, int axis)
    {
        constexpr int radii[] = {Radii..., 0};
        for (int a = axis + 1; a < static_cast<int>(sizeof...(Radii)); ++a)
            flat /= detail::width(radii[a]);
        return flat % detail::width(radii[axis]) - radii[axis];
    }

    template <int Flat>
    using at = tap<offset(Flat, Axes)...>;
};

// One call per tap, so that a visitor's result is gone before the next tap.
template <class Tap, class Visitor>
STENCIL_ANY constexpr bool show(Visitor& visit)
{
    return static_cast<bool>(visit(Tap{}));
}

template <class Window, class Visitor, int... Flat>
STENCIL_ANY constexpr bool sweep([[maybe_unused]] Visitor& visit, std::integer_sequence<int, Flat...>)
{
    bool go = true;
    [[maybe_unused]] const bool seen[] = {true, (go = go && detail::show<typename Window::template at<Flat>>(visit))...};
    return go;
}

} // namespace detail

/// Shows the visitor the taps of a window for as long as it agrees to go on.
template <int... Radii, class Visitor>
STENCIL_ANY constexpr bool all_taps(Visitor&& visit)
{
    using window = detail::window<std::make_integer_sequence<int, sizeof...(Radii)>, Radii...>;
    return detail::sweep<window>(visit, std::make_integer_sequence<int, window::size>{});
}

} // namespace stencil
