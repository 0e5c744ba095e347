#pragma once

#include "tap.hpp"

namespace stencil {
namespace detail {

template <int From, int To>
struct line {
    template <class Body>
    STENCIL_ANY static constexpr bool run([[maybe_unused]] const Body& body)
    {
        if constexpr (From > To)
            return true;
        else
            return body.template operator()<From>() && line<From + 1, To>::run(body);
    }
};

template <class Fixed, int... Radii>
struct nest {
    template <class Visitor>
    STENCIL_ANY static constexpr bool run(Visitor& visit)
    {
        return static_cast<bool>(visit(Fixed{}));
    }
};

template <int... Fixed, int Radius, int... Radii>
struct nest<tap<Fixed...>, Radius, Radii...> {
    template <class Visitor>
    STENCIL_ANY static constexpr bool run(Visitor& visit)
    {
        return line<-Radius, Radius>::run([&]<int Offset>() { return nest<tap<Fixed..., Offset>, Radii...>::run(visit); });
    }
};

} // namespace detail

/// Shows the visitor the taps of a window for as long as it agrees to go on.
template <int... Radii, class Visitor>
STENCIL_ANY constexpr bool all_taps(Visitor&& visit)
{
    return detail::nest<tap<>, Radii...>::run(visit);
}

} // namespace stencil
