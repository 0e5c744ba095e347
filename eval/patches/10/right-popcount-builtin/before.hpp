#pragma once
#include <cstdint>

namespace gpio {

using mask_t = std::uint64_t;

// How many pins a mask selects.

template <mask_t Mask>
constexpr unsigned pin_count() noexcept {
    if constexpr (Mask == 0)
        return 0;
    else
        return static_cast<unsigned>(Mask & 1u) + pin_count<(Mask >> 1)>();
}

template <mask_t Mask>
struct bus {
    static constexpr unsigned width = pin_count<Mask>();
    static constexpr mask_t read(mask_t port) noexcept { return port & Mask; }
};

}  // namespace gpio
