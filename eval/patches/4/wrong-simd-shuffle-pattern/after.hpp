#pragma once
#include <cstddef>
#include <cstdint>

namespace swizzle {

namespace detail {
constexpr bool no_repeats(const unsigned* lanes, std::size_t count) {
    std::uint64_t seen = 0;
    for (std::size_t i = 0; i < count; ++i) {
        const std::uint64_t bit = std::uint64_t{1} << (lanes[i] & 63u);
        if (seen & bit) return false;
        seen |= bit;
    }
    return true;
}

template <unsigned... Lanes>
struct distinct {
    static constexpr unsigned lanes[sizeof...(Lanes) + 1] = {Lanes..., 0u};
    static constexpr bool value = detail::no_repeats(lanes, sizeof...(Lanes));
};
}  // namespace detail

// The control of a shuffle: output lane i takes lane Lanes[i] of the sources, laid end to end.
template <unsigned... Lanes>
struct pattern {
    static constexpr std::size_t size = sizeof...(Lanes);
    // No source lane is read twice, so the pattern can also drive a scatter.
    static constexpr bool conflict_free = detail::distinct<Lanes...>::value;
};

template <class T, unsigned... Lanes>
constexpr void gather(T* out, const T* sources, pattern<Lanes...>) {
    const unsigned from[] = {Lanes..., 0u};
    for (std::size_t i = 0; i < sizeof...(Lanes); ++i) out[i] = sources[from[i]];
}

}  // namespace swizzle
