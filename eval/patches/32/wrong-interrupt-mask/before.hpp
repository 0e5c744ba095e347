#pragma once
#include <cstdint>

namespace irq {

// The value of the 64-bit enable register for these lines.
template <unsigned... Lines>
struct enable_mask {
    static constexpr std::uint64_t value = 0;
};

template <unsigned Line, unsigned... Lines>
struct enable_mask<Line, Lines...> {
    static constexpr std::uint64_t value = (std::uint64_t{1} << Line) | enable_mask<Lines...>::value;
};

}  // namespace irq
