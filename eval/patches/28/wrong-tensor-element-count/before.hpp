#pragma once

#include <cstddef>

namespace nd {

inline constexpr std::size_t dynamic = static_cast<std::size_t>(-1);

constexpr std::size_t times(std::size_t a, std::size_t b) noexcept {
    if (a == 0 || b == 0)
        return 0;
    return a == dynamic || b == dynamic ? dynamic : a * b;
}

// The number of elements, or `dynamic` where it is known only at run time.
template <std::size_t... Extents>
inline constexpr std::size_t element_count = 1;

template <std::size_t Extent, std::size_t... Extents>
inline constexpr std::size_t element_count<Extent, Extents...> = times(Extent, element_count<Extents...>);

template <std::size_t... Extents>
inline constexpr bool is_static = element_count<Extents...> != dynamic;

} // namespace nd
