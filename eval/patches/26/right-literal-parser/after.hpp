#pragma once
#include <cstddef>

namespace parse {

// The position after the literal Cs..., or null if [p, end) does not start with it.
template <char... Cs>
constexpr const char* literal(const char* p, const char* end)
{
    const char text[] = {Cs..., '\0'};
    for (std::size_t i = 0; i != sizeof...(Cs); ++i, ++p)
        if (p == end || *p != text[i])
            return nullptr;
    return p;
}

} // namespace parse
