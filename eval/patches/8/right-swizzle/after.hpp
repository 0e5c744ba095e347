#pragma once
#include <cstddef>
#include <utility>

namespace simd {
template <std::size_t... Lane> struct shuffle {};

namespace detail {

template <std::size_t Width, std::size_t By, class Lanes> struct rotate;

template <std::size_t Width, std::size_t By, std::size_t... I>
struct rotate<Width, By, std::index_sequence<I...>> { using type = shuffle<((I + By) % Width)...>; };
}  // namespace detail

// The shuffle that rotates a vector of Width lanes left by By.
template <std::size_t Width, std::size_t By>
struct rotate_left {
    static_assert(Width >= 1 && Width <= 256, "unsupported vector width");
    using type = typename detail::rotate<Width, By % Width, std::make_index_sequence<Width>>::type;
};

}  // namespace simd
