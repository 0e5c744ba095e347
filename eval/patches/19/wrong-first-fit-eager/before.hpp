#pragma once
#include <cstddef>

namespace poolpick {

namespace detail {
template <std::size_t Bytes, class... Blocks>
struct scan {
    static constexpr std::size_t get() { return 0; }
};

template <std::size_t Bytes, class Block, class... Blocks>
struct scan<Bytes, Block, Blocks...> {
    static constexpr std::size_t get() {
        if constexpr (sizeof(Block) >= Bytes) return 0;
        else return 1 + scan<Bytes, Blocks...>::get();
    }
};
} // namespace detail

// Index of the first block type with room for Bytes, or the number of blocks.
template <std::size_t Bytes, class... Blocks>
inline constexpr std::size_t first_fit = detail::scan<Bytes, Blocks...>::get();

} // namespace poolpick
