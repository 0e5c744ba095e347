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
    static constexpr std::size_t value = padded(std::size_t{B} * C) + stride<layout<attribute<Bs, Cs>...>>::value;
};

}  // namespace gpu
