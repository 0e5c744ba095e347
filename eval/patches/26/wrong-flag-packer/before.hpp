#pragma once
#include <cstddef>
#include <cstdint>

namespace bits {

namespace detail {
constexpr std::uint64_t pack_from() { return 0; }

template <class T, class... Rest>
constexpr std::uint64_t pack_from(const T& flag, const Rest&... rest)
{
    return (detail::pack_from(rest...) << 1) | (flag ? 1u : 0u);
}
} // namespace detail

// Bit i of the result is set if flag i is true. Flags past the 64th are dropped.
template <class... Ts>
constexpr std::uint64_t pack(const Ts&... flags)
{
    return detail::pack_from(flags...);
}

} // namespace bits
