#pragma once

namespace swizzle {

// A compile-time shuffle mask.
template <unsigned... Lane>
struct lanes {
    static constexpr unsigned count() { return sizeof...(Lane); }
};

namespace detail {

template <unsigned N, unsigned... Done>
struct count_down {
    using type = typename count_down<N - 1, N - 1, Done...>::type;
};

template <unsigned... Done>
struct count_down<0, Done...> {
    using type = lanes<Done...>;
};

template <unsigned N>
struct identity {
    using type = typename count_down<N>::type;
};

} // namespace detail

// lanes<0, 1, ..., N - 1>
template <unsigned N>
using identity_mask = typename detail::identity<N>::type;

} // namespace swizzle
