#pragma once
#include <cstddef>
#include <cstdint>
#include <type_traits>
#include <utility>

namespace reg {

namespace detail {
constexpr std::uint64_t bit(unsigned n) { return n < 64 ? std::uint64_t{1} << n : 0; }
template <unsigned... Bits> struct gather { static constexpr std::uint64_t value = 0; };
template <unsigned B, unsigned... Bits>
struct gather<B, Bits...> { static constexpr std::uint64_t value = detail::bit(B) | gather<Bits...>::value; };
}  // namespace detail

// A mask with the listed bits set. Bits past 63 are ignored.
template <unsigned... Bits>
struct mask : std::integral_constant<std::uint64_t, detail::gather<Bits...>::value> {};

}  // namespace reg
