#pragma once

#include <cstddef>

namespace sniff {

namespace detail {
template <std::size_t Left>
constexpr bool same(const char* a, const char* b)
{
    if constexpr (Left == 0)
        return true;
    else
        return *a == *b && same<Left - 1>(a + 1, b + 1);
}
} // namespace detail

// Does the file's header begin with this signature?
template <std::size_t N>
constexpr bool has_signature(const char* header, const char (&signature)[N])
{
    return detail::same<N - 1>(header, signature);
}

} // namespace sniff
