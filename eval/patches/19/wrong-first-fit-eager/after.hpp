#pragma once
#include <cstddef>

namespace poolpick {

namespace detail {
template <std::size_t Bytes, class... Blocks>
struct scan {
    static constexpr std::size_t get() {
        const bool fits[] = {(sizeof(Blocks) >= Bytes)..., true};
        std::size_t i = 0;
        while (!fits[i]) ++i;
        return i;
    }
};
} // namespace detail

// Index of the first block type with room for Bytes, or the number of blocks.
template <std::size_t Bytes, class... Blocks>
inline constexpr std::size_t first_fit = detail::scan<Bytes, Blocks...>::get();

} // namespace poolpick
