#pragma once

namespace simdkit {

template <unsigned... Is>
struct lanes {
    static constexpr unsigned count = sizeof...(Is);
};

namespace detail {
template <class T, T... Is>
struct to_lanes {
    using type = lanes<Is...>;
};
}  // namespace detail

// lanes<0, 1, ..., N - 1>
template <unsigned N>
using identity_shuffle = typename __make_integer_seq<detail::to_lanes, unsigned, N>::type;

}  // namespace simdkit
