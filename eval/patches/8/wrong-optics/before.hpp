#pragma once

namespace optics {

// The phase of a beam after it has passed all the elements.
template <class Element>
constexpr double total_phase(double wavelength, const Element& e) {
    return e.phase(wavelength);
}

template <class Element, class Next, class... Rest>
constexpr double total_phase(double wavelength, const Element& e, const Next& next, const Rest&... rest) {
    const double own = e.phase(wavelength);
    return own + optics::total_phase(wavelength, next, rest...);
}

} // namespace optics
