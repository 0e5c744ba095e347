#pragma once
#include <optional>

namespace meter {

template <class T>
using reading = std::optional<T>;

// Adds up the readings of the sensors that answered.
template <class T>
constexpr reading<T> combined(const reading<T>& only) {
    return only;
}

template <class T, class... More>
constexpr reading<T> combined(const reading<T>& first, const reading<T>& second, const More&... more) {
    return reading<T>(first.value_or(T{}) + (second.value_or(T{}) + (reading<T>(more).value_or(T{}) + ... + T{})));
}

}  // namespace meter
