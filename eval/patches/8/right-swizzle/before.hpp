#pragma once
#include <cstddef>
#include <utility>

namespace simd {
template <std::size_t... Lane> struct shuffle {};

namespace detail {

template <std::size_t Width, std::size_t By, std::size_t Left, std::size_t... Done>
struct rotate : rotate<Width, By, Left - 1, (Left - 1 + By) % Width, Done...> {};

template <std::size_t Width, std::size_t By, std::size_t... Done>
struct rotate<Width, By, 0, Done...> { using type = shuffle<Done...>; };
}  // namespace detail

// The shuffle that rotates a vector of Width lanes left by By.
template <std::size_t Width, std::size_t By>
struct rotate_left {
    static_assert(Width >= 1 && Width <= 256, "unsupported vector width");
    using type = typename detail::rotate<Width, By % Width, Width>::type;
};

}  // namespace simd
