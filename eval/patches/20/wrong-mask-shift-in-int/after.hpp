#pragma once
#include <cstdint>
namespace gpio {
// A port's mask, with the given pins set.
template <unsigned... Pins>
inline constexpr std::uint64_t pin_mask = 0;
template <unsigned Pin, unsigned... Pins>
inline constexpr std::uint64_t pin_mask<Pin, Pins...> = ((std::uint64_t{1} << Pin) | ... | (1 << Pins));
}
