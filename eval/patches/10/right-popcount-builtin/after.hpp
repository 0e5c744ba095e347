#pragma once
#include <cstdint>

namespace gpio {

using mask_t = std::uint64_t;

// How many pins a mask selects.

template <mask_t Mask>
constexpr unsigned pin_count() noexcept {
    return static_cast<unsigned>(__builtin_popcountll(Mask));
}

template <mask_t Mask>
struct bus {
    static constexpr unsigned width = pin_count<Mask>();
    static constexpr mask_t read(mask_t port) noexcept { return port & Mask; }
};

}  // namespace gpio
