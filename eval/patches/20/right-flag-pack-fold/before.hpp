#pragma once
#include <cstdint>

namespace regbits {
namespace detail {
template <unsigned... Bits>
constexpr std::uint64_t mask_from() noexcept;

template <unsigned First, unsigned... Rest>
constexpr std::uint64_t mask_step() noexcept
{
    return (std::uint64_t{1} << First) | detail::mask_from<Rest...>();
}

template <unsigned... Bits>
constexpr std::uint64_t mask_from() noexcept
{
    if constexpr (sizeof...(Bits) == 0)
        return 0;
    else
        return detail::mask_step<Bits...>();
}
} // namespace detail

// The mask with the given bits set. Bit numbers wrap at 64.
template <unsigned... Bits>
constexpr std::uint64_t mask() noexcept
{
    static_assert(sizeof...(Bits) <= 64, "a register has 64 bits");
    return detail::mask_from<(Bits % 64)...>();
}
} // namespace regbits
