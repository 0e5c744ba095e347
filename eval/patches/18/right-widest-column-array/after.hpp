#pragma once
#include <cstddef>

namespace columns {

// The length of the longest label, without its terminator; 0 for none.
constexpr std::size_t widest() noexcept { return 0; }

template <std::size_t N, std::size_t... Ns>
constexpr std::size_t widest(const char (&)[N], [[maybe_unused]] const char (&... rest)[Ns]) noexcept
{
    const std::size_t lengths[] = {N - 1, (Ns - 1)...};
    std::size_t best = 0;
    for (std::size_t length : lengths)
        if (length > best) best = length;
    return best;
}

} // namespace columns
