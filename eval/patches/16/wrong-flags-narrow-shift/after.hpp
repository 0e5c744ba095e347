#pragma once
#include <cstdint>

namespace gpio {

template <unsigned... Pins>
struct pin_mask {
    static constexpr std::uint64_t value = (std::uint64_t{0} | ... | (1 << Pins));
};

struct port {
    std::uint64_t out = 0;
    template <unsigned... Pins> constexpr void set() { out |= pin_mask<Pins...>::value; }
    template <unsigned... Pins> constexpr void clear() { out &= ~pin_mask<Pins...>::value; }
};

} // namespace gpio
