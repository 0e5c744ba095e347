#pragma once

namespace swizzle {

// A compile-time shuffle mask.
template <unsigned... Lane>
struct lanes {
    static constexpr unsigned count() { return sizeof...(Lane); }
};

namespace detail {

template <class T, T... I>
struct as_lanes {
    using type = lanes<I...>;
};

template <unsigned N>
struct identity {
    using made = __make_integer_seq<as_lanes, unsigned, N>;
    using type = typename made::type;
};

} // namespace detail

// lanes<0, 1, ..., N - 1>
template <unsigned N>
using identity_mask = typename detail::identity<N>::type;

} // namespace swizzle
