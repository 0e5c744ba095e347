#pragma once

namespace simdkit {

template <unsigned... Is>
struct lanes {
    static constexpr unsigned count = sizeof...(Is);
};

namespace detail {
template <unsigned N, unsigned... Is>
struct count_down : count_down<N - 1, N - 1, Is...> {};

template <unsigned... Is>
struct count_down<0, Is...> {
    using type = lanes<Is...>;
};
}  // namespace detail

// lanes<0, 1, ..., N - 1>
template <unsigned N>
using identity_shuffle = typename detail::count_down<N>::type;

}  // namespace simdkit
