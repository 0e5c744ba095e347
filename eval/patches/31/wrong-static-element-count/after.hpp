#pragma once

#include <cstddef>

namespace md {

inline constexpr std::size_t dynamic = static_cast<std::size_t>(-1);

// The number of elements, or `dynamic` if an extent is only known at run time.
namespace detail {
template <std::size_t N>
constexpr std::size_t product(const std::size_t (&extents)[N]) noexcept {
    std::size_t n = 1;
    for (std::size_t i = 0; i < N && n != 0; ++i) {
        if (extents[i] == dynamic) return dynamic;
        n *= extents[i];
    }
    return n;
}
} // namespace detail

template <std::size_t... Extents>
struct element_count {
    static constexpr std::size_t value = detail::product<sizeof...(Extents) + 1>({1, Extents...});
};

template <std::size_t... Extents>
inline constexpr bool is_static = element_count<Extents...>::value != dynamic;

} // namespace md
