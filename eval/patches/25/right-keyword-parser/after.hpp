#pragma once
#include <cstddef>

namespace lex {

struct cursor
{
    const char* pos;
    const char* end;
};

// Consumes the characters if they all come next; otherwise leaves the cursor alone.
template <char... Cs>
constexpr bool keyword(cursor& c) noexcept
{
    constexpr char text[] = {Cs..., '\0'};
    const char* p = c.pos;
    for (std::size_t i = 0; i != sizeof...(Cs); ++i, ++p) {
        if (p == c.end || *p != text[i])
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
