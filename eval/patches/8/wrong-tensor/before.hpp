#pragma once

namespace tensor {

inline constexpr long dynamic = -1;

// The number of elements, or `dynamic` if it is known only at run time.
template <long... Extents>
inline constexpr long static_size = 1;

template <long First, long... Rest>
inline constexpr long static_size<First, Rest...> =
    First == dynamic || static_size<Rest...> == dynamic ? dynamic : First * static_size<Rest...>;

} // namespace tensor
