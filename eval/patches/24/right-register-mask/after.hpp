#pragma once
#include <cstddef>
#include <cstdint>
#include <type_traits>
#include <utility>

namespace reg {

namespace detail {
constexpr std::uint64_t bit(unsigned n) { return n < 64 ? std::uint64_t{1} << n : 0; }
template <unsigned... Bits>
constexpr std::uint64_t gather_bits() {
    const unsigned bits[] = {64u, Bits...};  // bit(64) is 0
    std::uint64_t all = 0;
    for (unsigned b : bits) all |= detail::bit(b);
    return all;
}
template <unsigned... Bits>
struct gather { static constexpr std::uint64_t value = detail::gather_bits<Bits...>(); };
}  // namespace detail

// A mask with the listed bits set. Bits past 63 are ignored.
template <unsigned... Bits>
struct mask : std::integral_constant<std::uint64_t, detail::gather<Bits...>::value> {};

}  // namespace reg
