#pragma once
#include <cstddef>

namespace tensor {

inline constexpr std::size_t dynamic = static_cast<std::size_t>(-1);

namespace detail {

template <std::size_t... Extents>
constexpr std::size_t count_elements() {
    const std::size_t extents[] = {Extents..., 1};
    std::size_t count = 1;
    for (std::size_t extent : extents) {
        if (extent == 0) return 0;
        if (extent == dynamic) return dynamic;
        count *= extent;
    }
    return count;
}

}  // namespace detail

// The number of elements, or `dynamic` if it is only known at run time.
template <std::size_t... Extents>
inline constexpr std::size_t element_count = detail::count_elements<Extents...>();

}  // namespace tensor
