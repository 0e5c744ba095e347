#pragma once
#include <cstdint>
#include <initializer_list>

namespace gpio {
namespace detail {
// Pins from 64 up are not bonded out, and select nothing.
constexpr std::uint64_t bit(unsigned pin) noexcept { return pin < 64 ? std::uint64_t{1} << pin : 0; }

template <unsigned... Pins>
inline constexpr std::uint64_t bits = 0;

template <unsigned Pin, unsigned... Rest>
inline constexpr std::uint64_t bits<Pin, Rest...> = bit(Pin) | bits<Rest...>;
}  // namespace detail

template <unsigned... Pins>
inline constexpr std::uint64_t mask = detail::bits<Pins...>;

}  // namespace gpio
