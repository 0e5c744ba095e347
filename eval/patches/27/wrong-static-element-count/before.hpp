#pragma once

#include <cstddef>

namespace grid {

inline constexpr std::size_t dynamic = static_cast<std::size_t>(-1);

namespace detail {
constexpr std::size_t times(std::size_t a, std::size_t b) noexcept {
    if (a == 0 || b == 0) return 0;
    if (a == dynamic || b == dynamic) return dynamic;
    return a * b;
}
} // namespace detail

// The number of elements, or dynamic if only the run can tell.
template <std::size_t... Extents>
struct element_count {
    static constexpr std::size_t value = 1;
};

template <std::size_t E, std::size_t... Rest>
struct element_count<E, Rest...> {
    static constexpr std::size_t value = detail::times(E, element_count<Rest...>::value);
};

} // namespace grid
