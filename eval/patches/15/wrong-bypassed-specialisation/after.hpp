#pragma once
#include <cstddef>

namespace gpuvertex {

template <class... Attributes> struct group {};

template <std::size_t N>
struct floats {
    static constexpr std::size_t slots = (N + 3) / 4;
};

// The number of shader input slots that an attribute, or a group of them, takes.
template <class Attribute>
struct slot_count {
    static constexpr std::size_t value = Attribute::slots;
};

template <class... As>
struct slot_count<group<As...>> {
    static constexpr std::size_t value = (As::slots + ... + std::size_t{0});
};

} // namespace gpuvertex
