#pragma once
#include <cstddef>

namespace nd {

using extent = std::size_t;

// The row-major stride of dimension D: the product of the extents after it.
template <extent... Es>
inline constexpr extent volume = (extent{1} * ... * Es);

namespace detail {
template <extent... Es>
constexpr extent peel(unsigned d) {
    const extent extents[] = {Es...};
    extent left = volume<Es...>;
    for (unsigned i = 0; i <= d; ++i)
        if (extents[i] != 0) left /= extents[i];
    return left;
}
} // namespace detail

template <unsigned D, extent E, extent... Es>
inline constexpr extent stride = detail::peel<E, Es...>(D);

} // namespace nd
