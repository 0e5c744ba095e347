#pragma once

namespace tensor {

inline constexpr long dynamic = -1;

namespace detail {
constexpr long size_or_dynamic(long product) { return product < 0 ? dynamic : product; }
} // namespace detail

// The number of elements, or `dynamic` if it is known only at run time.
template <long... Extents>
inline constexpr long static_size = detail::size_or_dynamic((Extents * ... * 1L));

} // namespace tensor
