#pragma once
#include <cstddef>
#include <utility>

namespace tensor {

template <int... Extents>
struct shape {};

namespace detail {
template <class Indices, int... Extents>
struct mirror;

template <std::size_t... I, int... Extents>
struct mirror<std::index_sequence<I...>, Extents...> {
    static constexpr std::size_t rank = sizeof...(Extents);
    static constexpr int extents[sizeof...(Extents)] = {Extents...};
    using type = shape<extents[rank - 1 - I]...>;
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
    using type = typename detail::mirror<std::make_index_sequence<1 + sizeof...(Rest)>, First, Rest...>::type;
};

template <class Shape>
using transposed_t = typename transposed<Shape>::type;

} // namespace tensor
