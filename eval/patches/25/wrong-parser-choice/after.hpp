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

template <class... Ps>
constexpr bool attempt(input& in, const Ps&... ps)
{
    [[maybe_unused]] const input start = in;
    bool matched = false;
    const bool tried[] = {false, (matched = matched || (in = start, static_cast<bool>(ps(in))))...};
    static_cast<void>(tried);
    return matched;
}

} // namespace detail

// Ordered choice with backtracking: the first parser that matches wins.
template <class... Ps>
constexpr bool choice(input& in, const Ps&... parsers)
{
    return detail::attempt(in, parsers...);
}

} // namespace peg
