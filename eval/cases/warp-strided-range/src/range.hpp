#pragma once

#include "lanes.hpp"

namespace wv {
namespace detail {

WV_HD constexpr bool short_of(long long at, long long end, long long step)
{
    return step > 0 ? at < end : step < 0 && at > end;
}

template <bool More, long long At, int End, int Step, int... Taken>
struct walk : walk<short_of(At + Step, End, Step), At + Step, End, Step, Taken..., static_cast<int>(At)>
{
};

template <long long At, int End, int Step, int... Taken>
struct walk<false, At, End, Step, Taken...>
{
    static_assert(sizeof...(Taken) <= unroll_limit, "range too long to unroll");
    using type = lanes<Taken...>;
};

} // namespace detail

// Begin, Begin + Step, ... up to but not including End.
template <int Begin, int End, int Step = 1>
struct range : detail::walk<detail::short_of(Begin, End, Step), Begin, End, Step>::type
{
    static_assert(Step != 0, "a range needs a step");
};

} // namespace wv
