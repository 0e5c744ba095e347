#pragma once

#include "lanes.hpp"

namespace wv {
namespace detail {

WV_HD constexpr long long steps(long long span, long long step)
{
    if(step == 0 || span == 0 || (span > 0) != (step > 0))
        return 0;
    return (span - (step > 0 ? 1 : -1)) / step + 1;
}

template <class T, T... Ks>
struct counted
{
    template <int Begin, int Step>
    using scaled = lanes<static_cast<int>(Begin + Ks * Step)...>;
};

#if __has_builtin(__make_integer_seq)
template <long long N>
using iota = __make_integer_seq<counted, long long, N>;
#else
template <class Half, bool Odd>
struct doubled;
template <long long... Ks>
struct doubled<counted<long long, Ks...>, false>
{ using type = counted<long long, Ks..., (sizeof...(Ks) + Ks)...>; };
template <long long... Ks>
struct doubled<counted<long long, Ks...>, true>
{ using type = counted<long long, Ks..., (sizeof...(Ks) + Ks)..., 2 * sizeof...(Ks)>; };

template <long long N>
struct halved : doubled<typename halved<N / 2>::type, N % 2 != 0> {};
template <>
struct halved<0> { using type = counted<long long>; };

template <long long N>
using iota = typename halved<N>::type;
#endif

template <int Begin, int Step, long long N>
struct walk
{
    static_assert(N <= unroll_limit, "range too long to unroll");
    using type = typename iota<(N <= host_unroll_limit ? N : 0)>::template scaled<Begin, Step>;
};

} // namespace detail

// Begin, Begin + Step, ... up to but not including End.
template <int Begin, int End, int Step = 1>
struct range : detail::walk<Begin, Step, detail::steps(static_cast<long long>(End) - Begin, Step)>::type
{
    static_assert(Step != 0, "a range needs a step");
};

} // namespace wv
