#pragma once
#include <cstddef>
#include <utility>

namespace tensor {

template <int... Extents>
struct shape {};

namespace detail {
template <class Shape, int Last>
struct append;

template <int... Extents, int Last>
struct append<shape<Extents...>, Last> {
    using type = shape<Extents..., Last>;
};
} // namespace detail

// The shape with its axes in the opposite order.
template <class Shape>
struct transposed;

template <>
struct transposed<shape<>> {
    using type = shape<>;
};

template <int First, int... Rest>
struct transposed<shape<First, Rest...>> {
    using type = typename detail::append<typename transposed<shape<Rest...>>::type, First>::type;
};

template <class Shape>
using transposed_t = typename transposed<Shape>::type;

} // namespace tensor
