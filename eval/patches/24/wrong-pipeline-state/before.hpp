#pragma once
#include <cstddef>
#include <type_traits>
#include <utility>

namespace pipeline {

// Applies step to the value N times.
namespace detail {
template <std::size_t N, class T, class Step>
constexpr T repeat(T value, [[maybe_unused]] Step& step) {
    if constexpr (N == 0) {
        return value;
    } else {
        return detail::repeat<N - 1, T, Step>(step(std::move(value)), step);
    }
}
}  // namespace detail

template <std::size_t N, class T, class Step>
constexpr T iterate(T value, Step step) {
    return detail::repeat<N, T, Step>(std::move(value), step);
}

}  // namespace pipeline
