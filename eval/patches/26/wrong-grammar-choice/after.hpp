#pragma once
#include <cstddef>

namespace peg {

struct cursor
{
    const char* at;
    const char* end;
};

// Ordered choice: the first parser that accepts the input wins.
template <class... Ps>
constexpr bool choice(cursor& in, const Ps&... parsers)
{
    [[maybe_unused]] const cursor start = in;
    bool matched = false;
    const bool in_order[] = {false, (matched = matched || (in = start, static_cast<bool>(parsers(in))))...};
    static_cast<void>(in_order);
    return matched;
}

} // namespace peg
