#pragma once
#include <cstddef>

namespace peg {

struct input
{
    const char* pos;
    const char* end;
};

template <char... Cs>
struct literal
{
    constexpr bool operator()(input& in) const
    {
        const char text[] = {Cs..., '\0'};
        for (std::size_t i = 0; i != sizeof...(Cs); ++i, ++in.pos) {
            if (in.pos == in.end || *in.pos != text[i])
                return false;
        }
        return true;
    }
};

namespace detail {

constexpr bool attempt(input&) { return false; }

template <class P, class... Ps>
constexpr bool attempt(input& in, const P& p, const Ps&... ps)
{
    const input start = in;
    if (p(in))
        return true;
    in = start;
    return detail::attempt(in, ps...);
}

} // namespace detail

// Ordered choice with backtracking: the first parser that matches wins.
template <class... Ps>
constexpr bool choice(input& in, const Ps&... parsers)
{
    return detail::attempt(in, parsers...);
}

} // namespace peg
