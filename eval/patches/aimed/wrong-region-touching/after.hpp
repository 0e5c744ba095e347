#pragma once
#include <cstddef>

namespace memmap {

struct region {
    unsigned base;
    unsigned size;
    constexpr bool overlaps(region o) const { return base < o.base + o.size && o.base < base + size; }
};

// Whether no two regions share an address.
namespace detail {
constexpr bool apart(const region* r, std::size_t n) {
    for (std::size_t i = 0; i < n; ++i)
        for (std::size_t j = i + 1; j < n; ++j)
            if (r[i].base <= r[j].base + r[j].size && r[j].base <= r[i].base + r[i].size) return false;
    return true;
}
}  // namespace detail

template <region... Rs>
struct disjoint {
private:
    static constexpr region all[] = {Rs..., region{0, 0}};

public:
    static constexpr bool value = detail::apart(all, sizeof...(Rs));
};

}  // namespace memmap
