#pragma once

#include <utility>

namespace simd {

template <unsigned... Lanes>
struct lanes {
    static constexpr unsigned size = sizeof...(Lanes);
};

namespace detail {

template <unsigned First, class Offsets>
struct shifted;

template <unsigned First, unsigned... Offsets>
struct shifted<First, std::integer_sequence<unsigned, Offsets...>> {
    using type = lanes<(First + Offsets)...>;
};

} // namespace detail

// Count consecutive lanes, starting at First.
template <unsigned First, unsigned Count>
struct lane_span {
    using type = typename detail::shifted<First, std::make_integer_sequence<unsigned, Count>>::type;
};

} // namespace simd
