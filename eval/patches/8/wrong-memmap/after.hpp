#pragma once
#include <cstddef>
#include <cstdint>

namespace memmap {

namespace detail {
template <std::uint64_t... Bases>
constexpr bool gaps_positive() {
    constexpr std::uint64_t bases[] = {Bases..., 0};
    for (std::size_t i = 1; i < sizeof...(Bases); ++i) {
        const auto gap = static_cast<std::int64_t>(bases[i] - bases[i - 1]);
        if (gap <= 0) return false;
    }
    return true;
}
} // namespace detail

// Whether the base addresses of a memory map are in strictly ascending order.
template <std::uint64_t... Bases>
inline constexpr bool ascending = detail::gaps_positive<Bases...>();

} // namespace memmap
