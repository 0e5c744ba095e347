#pragma once

namespace tensor {

inline constexpr long dynamic = -1;

// The number of elements of a shape, or `dynamic` if it is not known until run time.
template <long... Extents>
inline constexpr long element_count = 1;

template <long First, long... Rest>
inline constexpr long element_count<First, Rest...> = [] {
    const long extents[] = {First, Rest...};
    long product = 1;
    for (auto i = sizeof...(Rest) + 1; i-- > 0;) {
        if (extents[i] == dynamic) return dynamic;
        product *= extents[i];
        if (product == 0) break;
    }
    return product;
}();

template <long... Extents>
struct shape {
    static constexpr long size = element_count<Extents...>;
    static constexpr bool is_static = size != dynamic;
};

}  // namespace tensor
