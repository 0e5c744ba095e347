#pragma once

namespace simd {

template <unsigned... Is>
struct lanes {
    static constexpr unsigned count = sizeof...(Is);
};

namespace detail {

template <class Lanes>
struct grow;

template <unsigned... Is>
struct grow<lanes<Is...>> {
    using type = lanes<Is..., sizeof...(Is)>;
};

template <unsigned N>
struct iota {
    using type = typename grow<typename iota<N - 1>::type>::type;
};

template <>
struct iota<0> {
    using type = lanes<>;
};

}  // namespace detail

template <unsigned N>
using all_lanes = typename detail::iota<N>::type;

}  // namespace simd
