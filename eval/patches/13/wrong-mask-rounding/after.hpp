#pragma once
#include <cstddef>

namespace flash {

// A partition of Size bytes, which starts on a multiple of Page.
template <std::size_t Size, std::size_t Page>
struct partition {
    static_assert(Page > 0);
    static constexpr std::size_t size = Size, page = Page;
};

// The first free address after the partitions are laid out from Base.
template <std::size_t Base, class... Ps>
struct image_end {
    static constexpr std::size_t value = [] {
        std::size_t at = Base;
        ((at = ((at + Ps::page - 1) & ~(Ps::page - 1)) + Ps::size), ...);
        return at;
    }();
};

} // namespace flash
