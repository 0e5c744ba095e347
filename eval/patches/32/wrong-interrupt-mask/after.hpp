#pragma once
#include <cstdint>

namespace irq {

namespace detail {

template <unsigned... Lines>
constexpr std::uint64_t bits() {
    const std::uint64_t each[] = {0, (std::uint64_t{1} << Lines)...};
    std::uint64_t mask = 0;
    for (unsigned bit : each) mask |= bit;
    return mask;
}

}  // namespace detail

// The value of the 64-bit enable register for these lines.
template <unsigned... Lines>
struct enable_mask {
    static constexpr std::uint64_t value = detail::bits<Lines...>();
};

}  // namespace irq
