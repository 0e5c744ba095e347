#pragma once
#include <cstddef>

namespace peg {

struct cursor
{
    const char* at;
    const char* end;
};

namespace detail {
constexpr bool attempt(cursor&) { return false; }

template <class P, class... Ps>
constexpr bool attempt(cursor& in, const P& parser, const Ps&... rest)
{
    const cursor start = in;
    if (parser(in))
        return true;
    in = start;
    return detail::attempt(in, rest...);
}
} // namespace detail

// Ordered choice: the first parser that accepts the input wins.
template <class... Ps>
constexpr bool choice(cursor& in, const Ps&... parsers)
{
    return detail::attempt(in, parsers...);
}

} // namespace peg
