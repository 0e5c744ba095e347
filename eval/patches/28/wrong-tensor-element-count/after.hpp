#pragma once

#include <cstddef>
#include <initializer_list>

namespace nd {

inline constexpr std::size_t dynamic = static_cast<std::size_t>(-1);

constexpr std::size_t times(std::size_t a, std::size_t b) noexcept {
    if (a == 0 || b == 0)
        return 0;
    return a == dynamic || b == dynamic ? dynamic : a * b;
}

namespace detail {
constexpr std::size_t product(std::initializer_list<std::size_t> extents) noexcept {
    std::size_t n = 1;
    for (std::size_t extent : extents) {
        n = times(n, extent);
        if (n == 0 || n == dynamic)
            break;
    }
    return n;
}
} // namespace detail

// The number of elements, or `dynamic` where it is known only at run time.
template <std::size_t... Extents>
inline constexpr std::size_t element_count = detail::product({Extents...});

template <std::size_t... Extents>
inline constexpr bool is_static = element_count<Extents...> != dynamic;

} // namespace nd
