#pragma once
#include <cstddef>

namespace memmap {

struct region {
    unsigned base;
    unsigned size;
    constexpr bool overlaps(region o) const { return base < o.base + o.size && o.base < base + size; }
};

// Whether no two regions share an address.
template <region... Rs>
struct disjoint {
    static constexpr bool value = true;
};

template <region R, region... Rs>
struct disjoint<R, Rs...> {
    static constexpr bool value = (!R.overlaps(Rs) && ...) && disjoint<Rs...>::value;
};

}  // namespace memmap
