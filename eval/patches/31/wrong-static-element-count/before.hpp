#pragma once

#include <cstddef>

namespace md {

inline constexpr std::size_t dynamic = static_cast<std::size_t>(-1);

// The number of elements, or `dynamic` if an extent is only known at run time.
template <std::size_t... Extents>
struct element_count {
    static constexpr std::size_t value = 1;
};

template <std::size_t E, std::size_t... Rest>
struct element_count<E, Rest...> {
    static constexpr std::size_t value =
        E == dynamic || element_count<Rest...>::value == dynamic ? dynamic : E * element_count<Rest...>::value;
};

template <std::size_t... Extents>
inline constexpr bool is_static = element_count<Extents...>::value != dynamic;

} // namespace md
