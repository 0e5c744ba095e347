#pragma once
#include <cstddef>
namespace ndshape {
// A row-major shape: its number of elements, and the stride of its outermost axis.
template <std::size_t... Extents>
struct shape {
    static constexpr std::size_t size = 1;
};
template <std::size_t Outer, std::size_t... Inner>
struct shape<Outer, Inner...> {
    static constexpr std::size_t size = Outer * shape<Inner...>::size;
    static constexpr std::size_t stride = shape<Inner...>::size;
};
}
