#pragma once

#include <cstddef>

namespace gpu {

template <unsigned Bytes, unsigned Count = 1>
struct attribute {};

template <class... Attributes>
struct layout {};

constexpr std::size_t padded(std::size_t bytes) { return (bytes + 3) / 4 * 4; }

// The distance between two vertices: each attribute starts on a multiple of four.
template <class Layout>
struct stride;

template <>
struct stride<layout<>> {
    static constexpr std::size_t value = 0;
};

template <unsigned B, unsigned C, unsigned... Bs, unsigned... Cs>
struct stride<layout<attribute<B, C>, attribute<Bs, Cs>...>> {
    static constexpr std::size_t value = [] {
        const std::size_t sizes[] = {std::size_t{B} * C, (std::size_t{Bs} * Cs)...};
        std::size_t total = 0;
        for (std::size_t size : sizes) total += padded(size);
        return total;
    }();
};

}  // namespace gpu
