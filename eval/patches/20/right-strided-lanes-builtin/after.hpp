#pragma once

namespace swizzle {
template <unsigned... L>
struct lanes {
    static constexpr unsigned size = sizeof...(L);
};

namespace detail {
template <class T, T... I>
struct counter {
    template <unsigned First, unsigned Stride>
    using scaled = lanes<(First + I * Stride)...>;
};
} // namespace detail

// lanes<First, First + Stride, ...>, Count of them, in unsigned arithmetic.
template <unsigned Count, unsigned First = 0, unsigned Stride = 1>
struct strided {
    using type = typename __make_integer_seq<detail::counter, unsigned, Count>::template scaled<First, Stride>;
};
} // namespace swizzle
