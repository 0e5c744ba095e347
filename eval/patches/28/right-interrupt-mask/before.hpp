#pragma once

#include <cstdint>

namespace irq {

using mask_type = std::uint64_t;

// Lines past the last one have no bit in the register.
constexpr mask_type bit(unsigned line) noexcept {
    return line < 64 ? mask_type{1} << line : mask_type{0};
}

template <unsigned... Lines>
struct mask {
    static constexpr mask_type value = 0;
};

template <unsigned Line, unsigned... Lines>
struct mask<Line, Lines...> {
    static constexpr mask_type value = bit(Line) | mask<Lines...>::value;
};

} // namespace irq
