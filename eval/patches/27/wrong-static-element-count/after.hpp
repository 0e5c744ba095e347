#pragma once

#include <cstddef>
#include <initializer_list>

namespace grid {

inline constexpr std::size_t dynamic = static_cast<std::size_t>(-1);

namespace detail {
constexpr std::size_t product(std::initializer_list<std::size_t> extents) noexcept {
    std::size_t total = 1;
    for (std::size_t e : extents) {
        if (e == 0) return 0;
        if (e == dynamic) return dynamic;
        total *= e;
    }
    return total;
}
} // namespace detail

// The number of elements, or dynamic if only the run can tell.
template <std::size_t... Extents>
struct element_count {
    static constexpr std::size_t value = detail::product({Extents...});
};

} // namespace grid
