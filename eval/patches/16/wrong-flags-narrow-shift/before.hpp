#pragma once
#include <cstdint>

namespace gpio {

template <unsigned... Pins>
struct pin_mask {
    static constexpr std::uint64_t value = 0;
};

template <unsigned Pin, unsigned... Rest>
struct pin_mask<Pin, Rest...> {
    static constexpr std::uint64_t value = (std::uint64_t{1} << Pin) | pin_mask<Rest...>::value;
};

struct port {
    std::uint64_t out = 0;
    template <unsigned... Pins> constexpr void set() { out |= pin_mask<Pins...>::value; }
    template <unsigned... Pins> constexpr void clear() { out &= ~pin_mask<Pins...>::value; }
};

} // namespace gpio
