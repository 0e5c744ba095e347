#pragma once

#include <utility>

namespace simd {

template <unsigned... Lanes>
struct lanes {
    static constexpr unsigned size = sizeof...(Lanes);
};

namespace detail {

template <unsigned First, unsigned Count, unsigned... Done>
struct span {
    using type = typename span<First, Count - 1, First + (Count - 1), Done...>::type;
};

template <unsigned First, unsigned... Done>
struct span<First, 0, Done...> {
    using type = lanes<Done...>;
};

} // namespace detail

// Count consecutive lanes, starting at First.
template <unsigned First, unsigned Count>
struct lane_span {
    using type = typename detail::span<First, Count>::type;
};

} // namespace simd
