#pragma once
namespace calib {

// c0 + c1 x + c2 x^2 + ..., for the calibration curve of a sensor.
constexpr double curve(double) { return 0.0; }

template <class C, class... Cs>
constexpr double curve(double x, C c, Cs... cs) {
    return static_cast<double>(c) + x * calib::curve(x, cs...);
}

struct reading {
    double raw;
    template <class... Cs>
    constexpr double corrected(Cs... cs) const { return calib::curve(raw, cs...); }
};

} // namespace calib
