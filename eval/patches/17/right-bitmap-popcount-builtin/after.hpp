#pragma once
#include <cstdint>

namespace slab {

// How many of the lowest Slots slots of a page are taken. Page tags the pool.
template <class Page, unsigned Slots>
constexpr unsigned taken(std::uint64_t bitmap) noexcept {
    static_assert(Slots <= 64, "a page has at most 64 slots");
    if constexpr (Slots == 0 || Slots > 64) {
        return 0;
    } else {
        return static_cast<unsigned>(__builtin_popcountll(bitmap << (64 - Slots)));
    }
}

template <class Page, unsigned Slots>
constexpr bool full(std::uint64_t bitmap) noexcept {
    return slab::taken<Page, Slots>(bitmap) == Slots;
}

}  // namespace slab
