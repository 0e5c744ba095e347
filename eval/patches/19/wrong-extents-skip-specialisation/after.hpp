#pragma once
#include <cstddef>

namespace vertexfmt {

// How many scalar components an attribute has. Specialise it for your own vector types.
template <class T>
struct components {
    static constexpr std::size_t value = 1;
};

template <class T, std::size_t N>
struct components<T[N]> {
    static constexpr std::size_t value = N * (sizeof(T) / sizeof(__remove_all_extents(T)));
};

} // namespace vertexfmt
