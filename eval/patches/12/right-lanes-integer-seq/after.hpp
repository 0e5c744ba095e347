#pragma once

namespace simd {

template <unsigned... Lane>
struct shuffle {
    static constexpr unsigned width = sizeof...(Lane);
};

namespace detail {
template <class T, T... Lane>
struct as_shuffle { using type = shuffle<Lane...>; };

template <unsigned Width>
struct identity { using type = typename __make_integer_seq<as_shuffle, unsigned, Width>::type; };
} // namespace detail

// shuffle<0, 1, ..., Width - 1>
template <unsigned Width>
using identity_shuffle = typename detail::identity<Width>::type;

} // namespace simd
