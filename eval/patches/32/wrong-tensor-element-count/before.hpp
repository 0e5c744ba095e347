#pragma once
#include <cstddef>

namespace tensor {

inline constexpr std::size_t dynamic = static_cast<std::size_t>(-1);

// The number of elements, or `dynamic` if it is only known at run time.
template <std::size_t... Extents>
inline constexpr std::size_t element_count = 1;

template <std::size_t Extent, std::size_t... Extents>
inline constexpr std::size_t element_count<Extent, Extents...> =
    Extent == 0 || element_count<Extents...> == 0               ? 0
    : Extent == dynamic || element_count<Extents...> == dynamic ? dynamic
                                                                : Extent * element_count<Extents...>;

}  // namespace tensor
