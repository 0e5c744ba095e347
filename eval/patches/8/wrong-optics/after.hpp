#pragma once

namespace optics {

// The phase of a beam after it has passed all the elements.
template <class Element, class... Rest>
constexpr double total_phase(double wavelength, const Element& e, const Rest&... rest) {
    const double own = e.phase(wavelength);
    return own + (static_cast<double>(rest.phase(wavelength)) + ... + 0.0);
}

} // namespace optics
