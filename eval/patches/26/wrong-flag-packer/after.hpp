#pragma once
#include <cstddef>
#include <cstdint>

namespace bits {

// Bit i of the result is set if flag i is true. Flags past the 64th are dropped.
template <class... Ts>
constexpr std::uint64_t pack(const Ts&... flags)
{
    const bool set[] = {static_cast<bool>(flags)..., false};
    std::uint64_t word = 0;
    for (std::size_t i = 0; i != sizeof...(Ts) && i != 64; ++i)
        if (set[i])
            word |= 1 << i;
    return word;
}

} // namespace bits
