#pragma once

namespace simd {

template <unsigned... Is>
struct lanes {
    static constexpr unsigned count = sizeof...(Is);
};

namespace detail {

#if __has_builtin(__make_integer_seq)
template <class T, T... Is>
struct as_lanes {
    using type = lanes<Is...>;
};

template <unsigned N>
struct iota {
    using type = typename __make_integer_seq<as_lanes, unsigned, N>::type;
};
#else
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
#endif

template <>
struct iota<0> {
    using type = lanes<>;
};

}  // namespace detail

template <unsigned N>
using all_lanes = typename detail::iota<N>::type;

}  // namespace simd
