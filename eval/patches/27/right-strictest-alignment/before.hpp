#pragma once

#include <cstddef>

namespace arena {

template <class... Ts>
inline constexpr std::size_t strictest_alignment = 1;

template <class T, class... Rest>
inline constexpr std::size_t strictest_alignment<T, Rest...> =
    (alignof(T) > strictest_alignment<Rest...>) ? alignof(T) : strictest_alignment<Rest...>;

// Raw storage in which any of the types may be placed.
template <std::size_t Bytes, class... Ts>
struct block {
    alignas(strictest_alignment<Ts...>) unsigned char bytes[Bytes];

    void* data() noexcept { return bytes; }
};

} // namespace arena
