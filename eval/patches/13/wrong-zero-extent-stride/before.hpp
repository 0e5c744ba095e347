#pragma once
#include <cstddef>

namespace grid {

template <std::size_t... Extents>
struct shape {};

// Elements between neighbours along an axis, in row-major order.
template <std::size_t Axis, class Shape>
struct stride;

template <std::size_t E>
struct stride<0, shape<E>> { static constexpr std::size_t value = 1; };

template <std::size_t E, std::size_t F, std::size_t... Es>
struct stride<0, shape<E, F, Es...>> {
    static constexpr std::size_t value = F * stride<0, shape<F, Es...>>::value;
};

template <std::size_t Axis, std::size_t E, std::size_t F, std::size_t... Es>
struct stride<Axis, shape<E, F, Es...>> {
    static constexpr std::size_t value = stride<Axis - 1, shape<F, Es...>>::value;
};

template <std::size_t Axis, std::size_t... Extents>
inline constexpr std::size_t stride_v = stride<Axis, shape<Extents...>>::value;

} // namespace grid
