#pragma once

#include <cstddef>
#include <utility>

namespace simd {

template <std::size_t... I>
struct lanes {
    static constexpr std::size_t size = sizeof...(I);
};

namespace detail {
template <class Sequence>
struct to_lanes;

template <std::size_t... I>
struct to_lanes<std::index_sequence<I...>> {
    using type = lanes<I...>;
};
} // namespace detail

// lanes<0, 1, ..., N - 1>
template <std::size_t N>
struct make_lanes {
    using type = typename detail::to_lanes<std::make_index_sequence<N>>::type;
};

template <>
struct make_lanes<0> {
    using type = lanes<>;
};

template <std::size_t N>
using make_lanes_t = typename make_lanes<N>::type;

} // namespace simd
