#pragma once

#include <cstddef>
#include <type_traits>

namespace units {

template <class T>
concept Number = std::is_arithmetic_v<T>;

template <Number T>
constexpr T rescale(T amount) noexcept {
    return amount;
}

// Applies a chain of conversion factors; the result keeps the amount's type.
template <Number T, class F, class... Rest>
constexpr T rescale(T amount, F factor, Rest... rest) noexcept {
    return units::rescale(static_cast<T>(amount * factor), rest...);
}

constexpr double inches_to_metres(double inches) noexcept { return rescale(inches, 2.54, 0.01); }

} // namespace units
