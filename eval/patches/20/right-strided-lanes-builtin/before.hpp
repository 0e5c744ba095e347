#pragma once

namespace swizzle {
template <unsigned... L>
struct lanes {
    static constexpr unsigned size = sizeof...(L);
};

namespace detail {
template <unsigned Count, unsigned Next, unsigned Stride, unsigned... Done>
struct generate {
    using type = typename generate<Count - 1, Next + Stride, Stride, Done..., Next>::type;
};

template <unsigned Next, unsigned Stride, unsigned... Done>
struct generate<0, Next, Stride, Done...> {
    using type = lanes<Done...>;
};
} // namespace detail

// lanes<First, First + Stride, ...>, Count of them, in unsigned arithmetic.
template <unsigned Count, unsigned First = 0, unsigned Stride = 1>
struct strided {
    using type = typename detail::generate<Count, First, Stride>::type;
};
} // namespace swizzle
