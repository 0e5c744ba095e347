#pragma once
#include <cstddef>
#include <cstdint>

namespace memmap {

// Whether the base addresses of a memory map are in strictly ascending order.
template <std::uint64_t... Bases>
inline constexpr bool ascending = true;

template <std::uint64_t A, std::uint64_t B, std::uint64_t... Rest>
inline constexpr bool ascending<A, B, Rest...> = (A < B) && ascending<B, Rest...>;

} // namespace memmap
