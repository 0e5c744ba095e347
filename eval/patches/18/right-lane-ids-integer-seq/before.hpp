#pragma once

namespace simd {

template <unsigned... I>
struct lanes {
    static constexpr unsigned count = sizeof...(I);
};

namespace detail {
template <unsigned First, unsigned Count, unsigned... Done>
struct build {
    using type = typename build<First, Count - 1, First + (Count - 1), Done...>::type;
};

template <unsigned First, unsigned... Done>
struct build<First, 0, Done...> {
    using type = lanes<Done...>;
};
} // namespace detail

// lanes<First, First + 1, ..., First + Count - 1>
template <unsigned First, unsigned Count>
struct lane_range {
    static_assert(Count <= 512, "no register is that wide");
    using type = typename detail::build<First, Count>::type;
};

template <unsigned First, unsigned Count>
using lane_range_t = typename lane_range<First, Count>::type;

} // namespace simd
