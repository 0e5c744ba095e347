#pragma once
namespace calib {

// c0 + c1 x + c2 x^2 + ..., for the calibration curve of a sensor.
template <class... Cs>
constexpr double curve([[maybe_unused]] double x, Cs... cs) {
    double sum = 0.0;
    [[maybe_unused]] double power = 1.0;
    ((sum += static_cast<double>(cs) * power, power *= x), ...);
    return sum;
}

struct reading {
    double raw;
    template <class... Cs>
    constexpr double corrected(Cs... cs) const { return calib::curve(raw, cs...); }
};

} // namespace calib
