#pragma once
#include <cstddef>
#include <initializer_list>

namespace pool {

namespace detail {

constexpr std::size_t largest(std::initializer_list<std::size_t> sizes) {
    std::size_t most = 0;
    for (std::size_t size : sizes)
        if (size > most) most = size;
    return most;
}

}  // namespace detail

// The size of a block that can hold any of the types, or a link of the free list.
template <class... Ts>
inline constexpr std::size_t block_size = detail::largest({sizeof(void*), sizeof(Ts)...});

}  // namespace pool
