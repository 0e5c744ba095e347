#pragma once
#include <cstddef>

namespace nd {

using extent = std::size_t;

// The row-major stride of dimension D: the product of the extents after it.
template <extent... Es>
inline constexpr extent volume = 1;

template <extent E, extent... Es>
inline constexpr extent volume<E, Es...> = E * volume<Es...>;

template <unsigned D, extent E, extent... Es>
inline constexpr extent stride = stride<D - 1, Es...>;

template <extent E, extent... Es>
inline constexpr extent stride<0, E, Es...> = volume<Es...>;

} // namespace nd
