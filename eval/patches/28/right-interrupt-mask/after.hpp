#pragma once

#include <cstdint>
#include <initializer_list>

namespace irq {

using mask_type = std::uint64_t;

// Lines past the last one have no bit in the register.
constexpr mask_type bit(unsigned line) noexcept {
    return line < 64 ? mask_type{1} << line : mask_type{0};
}

namespace detail {
constexpr mask_type bits(std::initializer_list<unsigned> lines) noexcept {
    mask_type m = 0;
    for (unsigned line : lines)
        m |= bit(line);
    return m;
}
} // namespace detail

template <unsigned... Lines>
struct mask {
    static constexpr mask_type value = 0;
};

template <unsigned Line, unsigned... Lines>
struct mask<Line, Lines...> {
    static constexpr mask_type value = detail::bits({Line, Lines...});
};

} // namespace irq
