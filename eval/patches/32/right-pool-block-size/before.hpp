#pragma once
#include <cstddef>

namespace pool {

// The size of a block that can hold any of the types, or a link of the free list.
template <class... Ts>
inline constexpr std::size_t block_size = sizeof(void*);

template <class T, class... Ts>
inline constexpr std::size_t block_size<T, Ts...> = sizeof(T) > block_size<Ts...> ? sizeof(T) : block_size<Ts...>;

}  // namespace pool
