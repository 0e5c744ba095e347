#pragma once

namespace simd
{
template <unsigned... Lanes>
struct shuffle
{
    static constexpr unsigned width = sizeof...(Lanes);
};

namespace detail
{
template <unsigned N, unsigned... Done>
struct count_down
{
    using type = typename count_down<N - 1, N - 1, Done...>::type;
};

template <unsigned... Done>
struct count_down<0, Done...>
{
    using type = shuffle<Done...>;
};
} // namespace detail

// The shuffle that leaves each of Width lanes where it is.
template <unsigned Width>
struct identity
{
    using type = typename detail::count_down<Width>::type;
};

template <unsigned Width>
using identity_t = typename identity<Width>::type;
} // namespace simd
