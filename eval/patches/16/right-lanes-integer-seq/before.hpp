#pragma once

namespace swizzle {
// The source lane of each lane of a shuffle.
template <class Index, Index... Lanes>
struct pattern {
    static constexpr unsigned size() { return sizeof...(Lanes); }
};

namespace detail {
template <unsigned N, unsigned... Lanes>
struct count_up {
    using type = typename count_up<N - 1, N - 1, Lanes...>::type;
};
template <unsigned... Lanes>
struct count_up<0, Lanes...> {
    using type = pattern<unsigned, Lanes...>;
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
