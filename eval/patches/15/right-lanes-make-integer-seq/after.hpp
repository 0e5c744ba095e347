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
template <class T, T... Lanes>
struct as_shuffle
{
    using type = shuffle<Lanes...>;
};
} // namespace detail

// The shuffle that leaves each of Width lanes where it is.
template <unsigned Width>
struct identity
{
    using type = typename __make_integer_seq<detail::as_shuffle, unsigned, Width>::type;
};

template <unsigned Width>
using identity_t = typename identity<Width>::type;
} // namespace simd
