#pragma once
#include <cstddef>
#include <initializer_list>

namespace coalloc {
namespace detail {

constexpr std::size_t align_up(std::size_t n, std::size_t to) { return (n + to - 1) / to * to; }

struct extent {
    std::size_t size;
    std::size_t align;
};

constexpr extent place(std::initializer_list<extent> parts) {
    extent block{0, 1};
    for (const extent& part : parts) {
        block.size = align_up(block.size, part.align) + part.size;
        if (part.align > block.align) block.align = part.align;
    }
    block.size = align_up(block.size, block.align);
    return block;
}

}  // namespace detail

// The size and alignment of one allocation that holds the parts in this order.
template <class... Parts>
inline constexpr std::size_t block_size_v = detail::place({detail::extent{sizeof(Parts), alignof(Parts)}...}).size;

template <class... Parts>
inline constexpr std::size_t block_align_v = detail::place({detail::extent{sizeof(Parts), alignof(Parts)}...}).align;

}  // namespace coalloc
