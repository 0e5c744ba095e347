#pragma once

#define WAVE_FN __attribute__((host, device))
#define WAVE_ENTRY __attribute__((global))

namespace wave {

inline constexpr unsigned width = 64;
using mask_t = unsigned long long;

/** Lanes that exchange values with one another. */
template <unsigned... Lanes>
struct group
{
    static_assert(((Lanes < width) && ...), "no such lane");

    static constexpr unsigned size = sizeof...(Lanes);
    static constexpr mask_t mask   = (mask_t{0} | ... | (mask_t{1} << Lanes));

    /** Where a butterfly shuffle over Distance reads from. */
    template <unsigned Distance>
    using partners = group<(Lanes ^ Distance)...>;

    WAVE_FN static constexpr bool unanimous(mask_t ballot) noexcept { return (ballot & mask) == mask; }
};

template <unsigned First, unsigned Stride>
using quad = group<First, First ^ Stride, First ^ (2 * Stride), First ^ (3 * Stride)>;

} // namespace wave
