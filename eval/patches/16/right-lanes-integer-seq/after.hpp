#pragma once

namespace swizzle {
// The source lane of each lane of a shuffle.
template <class Index, Index... Lanes>
struct pattern {
    static constexpr unsigned size() { return sizeof...(Lanes); }
};

namespace detail {
template <unsigned N>
struct count_up {
    using type = __make_integer_seq<pattern, unsigned, N>;
};
} // namespace detail

// The shuffle that leaves each of Width lanes where it is.
template <unsigned Width>
struct identity {
    static_assert(Width <= 512, "no register has so many lanes");
    using type = typename detail::count_up<Width>::type;
};

template <unsigned Width>
using identity_t = typename identity<Width>::type;
} // namespace swizzle
