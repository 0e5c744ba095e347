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
    const reading<T> rest = meter::combined<T>(second, more...);
    if (!first) return rest;
    if (!rest) return first;
    return reading<T>(*first + *rest);
}

}  // namespace meter
