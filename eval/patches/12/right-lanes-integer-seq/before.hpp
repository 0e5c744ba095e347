#pragma once

namespace simd {

template <unsigned... Lane>
struct shuffle {
    static constexpr unsigned width = sizeof...(Lane);
};

namespace detail {
template <unsigned Left, unsigned... Lane>
struct count_down { using type = typename count_down<Left - 1, Left - 1, Lane...>::type; };

template <unsigned... Lane>
struct count_down<0, Lane...> { using type = shuffle<Lane...>; };

template <unsigned Width>
struct identity { using type = typename count_down<Width>::type; };
} // namespace detail

// shuffle<0, 1, ..., Width - 1>
template <unsigned Width>
using identity_shuffle = typename detail::identity<Width>::type;

} // namespace simd
