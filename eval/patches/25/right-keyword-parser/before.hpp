#pragma once
#include <cstddef>

namespace lex {

struct cursor
{
    const char* pos;
    const char* end;
};

namespace detail {

template <char C, char... Cs>
constexpr bool match(const char*& p, const char* end) noexcept
{
    if (p == end || *p != C)
        return false;
    ++p;
    if constexpr (sizeof...(Cs) == 0)
        return true;
    else
        return detail::match<Cs...>(p, end);
}

} // namespace detail

// Consumes the characters if they all come next; otherwise leaves the cursor alone.
template <char... Cs>
constexpr bool keyword(cursor& c) noexcept
{
    const char* p = c.pos;
    if constexpr (sizeof...(Cs) != 0) {
        if (!detail::match<Cs...>(p, c.end))
            return false;
    }
    c.pos = p;
    return true;
}

constexpr void skip_spaces(cursor& c) noexcept
{
    while (c.pos != c.end && *c.pos == ' ')
        ++c.pos;
}

} // namespace lex
