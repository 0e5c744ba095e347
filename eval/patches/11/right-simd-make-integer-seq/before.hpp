#pragma once

namespace simd {

// Which source lane each lane of a shuffle reads.
template <unsigned... Lane>
struct lanes {
    static constexpr unsigned width = sizeof...(Lane);
};

namespace detail {
template <unsigned Left, unsigned... Done>
struct count_up {
    using type = typename count_up<Left - 1, Left - 1, Done...>::type;
};

template <unsigned... Done>
struct count_up<0, Done...> {
    using type = lanes<Done...>;
};
}  // namespace detail

// The shuffle that leaves a vector as it is: lanes<0, ..., Width - 1>.
template <unsigned Width>
struct identity {
    using type = typename detail::count_up<Width>::type;
};

template <unsigned Width>
using identity_t = typename identity<Width>::type;

}  // namespace simd
