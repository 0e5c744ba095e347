#pragma once

#include "canonical.hpp"

namespace measure {

template <class Unit>
using canonical_t = typename detail::canonical<Unit>::type;

template <class Unit>
struct quantity {
    using unit_type = Unit;
    double value;
};

template <class... Ls, class... Rs>
constexpr quantity<canonical_t<unit<Ls..., Rs...>>> operator*(quantity<unit<Ls...>> l, quantity<unit<Rs...>> r) noexcept
{
    return {l.value * r.value};
}

template <class... Ls, class... Bases, int... Es>
constexpr quantity<canonical_t<unit<Ls..., power<Bases, -Es>...>>>
operator/(quantity<unit<Ls...>> l, quantity<unit<power<Bases, Es>...>> r) noexcept
{
    return {l.value / r.value};
}

} // namespace measure
