#pragma once

#include <cstddef>

namespace sniff {

// Does the file's header begin with this signature?
template <std::size_t N>
constexpr bool has_signature(const char* header, const char (&signature)[N])
{
    for (std::size_t i = 0; i + 1 < N && signature[i]; ++i)
        if (header[i] != signature[i])
            return false;
    return true;
}

} // namespace sniff
