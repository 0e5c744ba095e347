#pragma once

namespace simd {

template <unsigned... I>
struct lanes {
    static constexpr unsigned count = sizeof...(I);
};

namespace detail {
template <class T, T... I>
struct offsets {
    template <unsigned First>
    using from = lanes<(First + I)...>;
};
} // namespace detail

// lanes<First, First + 1, ..., First + Count - 1>
template <unsigned First, unsigned Count>
struct lane_range {
    static_assert(Count <= 512, "no register is that wide");
    using type = typename __make_integer_seq<detail::offsets, unsigned, (Count <= 512 ? Count : 0u)>::template from<First>;
};

template <unsigned First, unsigned Count>
using lane_range_t = typename lane_range<First, Count>::type;

} // namespace simd
