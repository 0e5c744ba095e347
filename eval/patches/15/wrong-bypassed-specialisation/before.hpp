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

template <>
struct slot_count<group<>> {
    static constexpr std::size_t value = 0;
};

template <class A, class... As>
struct slot_count<group<A, As...>> {
    static constexpr std::size_t value = slot_count<A>::value + slot_count<group<As...>>::value;
};

} // namespace gpuvertex
