#pragma once

#include <cstddef>

namespace simd {

template <std::size_t... I>
struct lanes {
    static constexpr std::size_t size = sizeof...(I);
};

namespace detail {
template <class Lanes>
struct grow;

template <std::size_t... I>
struct grow<lanes<I...>> {
    using type = lanes<I..., sizeof...(I)>;
};
} // namespace detail

// lanes<0, 1, ..., N - 1>
template <std::size_t N>
struct make_lanes {
    using type = typename detail::grow<typename make_lanes<N - 1>::type>::type;
};

template <>
struct make_lanes<0> {
    using type = lanes<>;
};

template <std::size_t N>
using make_lanes_t = typename make_lanes<N>::type;

} // namespace simd
