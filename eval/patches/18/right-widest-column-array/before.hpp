#pragma once
#include <cstddef>

namespace columns {

// The length of the longest label, without its terminator; 0 for none.
constexpr std::size_t widest() noexcept { return 0; }

template <std::size_t N, std::size_t... Ns>
constexpr std::size_t widest(const char (&)[N], const char (&... rest)[Ns]) noexcept
{
    if constexpr (sizeof...(Ns) == 0) {
        return N - 1;
    } else {
        const std::size_t others = columns::widest(rest...);
        return others > N - 1 ? others : N - 1;
    }
}

} // namespace columns
