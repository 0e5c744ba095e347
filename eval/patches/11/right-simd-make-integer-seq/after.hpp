#pragma once

namespace simd {

// Which source lane each lane of a shuffle reads.
template <unsigned... Lane>
struct lanes {
    static constexpr unsigned width = sizeof...(Lane);
};

namespace detail {
template <class T, T... Lane>
struct as_lanes {
    using type = lanes<Lane...>;
};
}  // namespace detail

// The shuffle that leaves a vector as it is: lanes<0, ..., Width - 1>.
template <unsigned Width>
struct identity {
    using type = typename __make_integer_seq<detail::as_lanes, unsigned, Width>::type;
};

template <unsigned Width>
using identity_t = typename identity<Width>::type;

}  // namespace simd
